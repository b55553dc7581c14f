import { palette } from "../../ui/theme";
import type { Size } from "../../ui/useSize";
import { boxOf, paintElement } from "./elements";
import { t } from "./messages";

export interface Picture extends Size {
  /** Paints the view as it is at the time of the call, in CSS pixels. */
  paint(context: CanvasRenderingContext2D): void;
}

/** The part of the view below its toolbar. */
function areaOf(view: Element): DOMRect {
  const { x, y, width, bottom } = boxOf(view);
  const toolbar = view.querySelector(":scope > .toolbar");
  const top = toolbar ? Math.max(y, boxOf(toolbar).bottom) : y;
  return new DOMRect(x, top, Math.floor(width), Math.floor(bottom - top));
}

/** Whatever view fills the middle of the page, as far as it shows, without its controls. */
export function stagePicture(): Picture {
  const view = document.querySelector(".stage > .tab-body");
  if (!view?.hasChildNodes()) throw new Error(t("noPicture"));
  const { width, height } = areaOf(view);
  const paint = (context: CanvasRenderingContext2D) => {
    const area = areaOf(view);
    context.fillStyle = palette.value.surface;
    context.fillRect(0, 0, width, height);
    context.save();
    context.translate(-area.x, -area.y);
    paintElement(context, view, area);
    context.restore();
  };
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
