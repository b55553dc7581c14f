import { batch } from "@preact/signals";
import { minIndex } from "d3-array";
import { wheelZoom } from "../../plot/gestures";
import type { Pixel } from "../../plot/viewport";
import { goTo } from "../../run/player";
import { norm, scoreLine } from "../../run/score";
import { edit } from "../../scene/history";
import { hovered, request, setView } from "../../scene/scene";
import { pixelOf } from "../../ui/useCanvas";
import { axes, slice, viewport } from "./state";

const HOVER_PIXELS = 6;

/** The weights when the drag began. Those off the axes stay, so the drag keeps to its slice. */
let held: number[] | undefined;

function startFrom(pixel: Pixel): void {
  if (!held) return;
  const [across, up] = axes.value;
  const point = viewport.value.snap(viewport.value.toData(pixel));
  const vector = held.with(across, point[0]).with(up, point[1]);
  const hasBias = request.value.bias !== false;
  const init = hasBias ? { w: vector.slice(0, -1), b: vector.at(-1) } : { w: vector };
  batch(() => {
    // The dual form can only start from zero.
    edit({ init, form: undefined }, held);
    goTo(0);
  });
}

function hover(pixel: Pixel): void {
  const point = viewport.value.toData(pixel);
  const distances = (slice.value?.constraints ?? []).map(
    (line) => (Math.abs(scoreLine(line, point)) / norm(line.w)) * viewport.value.scale,
  );
  const row = minIndex(distances);
  hovered.value = distances[row] <= HOVER_PIXELS ? row : null;
}

export function zoom(factor: number): void {
  setView({ weightArea: viewport.value.moved(centre(), centre(), factor) });
}

const centre = (): Pixel => [viewport.value.width / 2, viewport.value.height / 2];

export const pointerHandlers = {
  onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !slice.value) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held = [...slice.value.after];
    hovered.value = null;
    // The view must not refit under the pointer.
    setView({ weightArea: viewport.value.area });
    startFrom(pixelOf(event));
  },
  onPointerMove: (event: PointerEvent) => (held ? startFrom : hover)(pixelOf(event)),
  onLostPointerCapture() {
    held = undefined;
  },
  onPointerLeave() {
    hovered.value = null;
  },
  onWheel(event: WheelEvent) {
    event.preventDefault();
    const pixel = pixelOf(event);
    setView({ weightArea: viewport.value.moved(pixel, pixel, wheelZoom(event)) });
  },
};
