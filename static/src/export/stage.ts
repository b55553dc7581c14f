import { palette } from "../ui/theme";
import { pageZoom, painters } from "../ui/useCanvas";
import type { Size } from "../ui/useSize";
import { t } from "./messages";

export interface Picture extends Size {
  /** Paints the view as it is at the time of the call, in CSS pixels. */
  paint(context: CanvasRenderingContext2D): void;
}

function boxOf(canvas: HTMLCanvasElement): DOMRect {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  return new DOMRect(...[x, y, width, height].map((length) => length / pageZoom.value));
}

/** Whatever view fills the middle of the page: its canvases, each in its place. */
export function stagePicture(): Picture {
  const parts = [...document.querySelectorAll<HTMLCanvasElement>(".stage > .tab-body canvas")]
    .map((canvas) => ({ canvas, box: boxOf(canvas) }))
    .filter(({ box }) => box.width > 0);
  if (parts.length === 0) throw new Error(t("noPicture"));
  const edges = (side: "left" | "top" | "right" | "bottom") => parts.map(({ box }) => box[side]);
  const [left, top] = [Math.min(...edges("left")), Math.min(...edges("top"))];
  const width = Math.floor(Math.max(...edges("right")) - left);
  const height = Math.floor(Math.max(...edges("bottom")) - top);

  function paint(context: CanvasRenderingContext2D): void {
    context.fillStyle = palette.value.surface;
    context.fillRect(0, 0, width, height);
    for (const { canvas, box } of parts) {
      context.save();
      context.translate(box.left - left, box.top - top);
      const painter = painters.get(canvas);
      if (painter) painter(context, { width: box.width, height: box.height });
      else context.drawImage(canvas, 0, 0, box.width, box.height);
      context.restore();
    }
  }
  return { width, height, paint };
}

/** A canvas off the page, with `ratio` pixels to a CSS pixel. */
export function blankCanvas({ width, height }: Size, ratio: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(canvas.width / width, canvas.height / height);
  return context;
}
