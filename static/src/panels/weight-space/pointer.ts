import { batch } from "@preact/signals";
import { minIndex } from "d3-array";
import { notationOf } from "../../api/notation";
import { middle, wheelZoom } from "../../drawing/gestures";
import { ARROWS } from "../../drawing/KeyArea";
import { distance, type Pixel } from "../../drawing/viewport";
import { isDual } from "../../maths/alpha";
import { heldBias, learnsBias } from "../../maths/rule";
import { norm, scoreLine } from "../../maths/score";
import { shows } from "../../state/embed";
import { goTo } from "../../state/run/player";
import { edit } from "../../state/scene/history";
import { holdLayoutForDrag } from "../../state/scene/layout";
import { hovered, request, setView } from "../../state/scene/scene";
import { pixelOf } from "../../ui/useCanvas";
import { axes, slice, viewport } from "./state";

const HOVER_PIXELS = 6;
const KEY_PIXELS = 20;
const ZOOM_KEYS: Record<string, number | undefined> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** The weights when the drag began. Those off the axes stay, so the drag keeps to its slice. */
let held: number[] | undefined;

function startFrom(pixel: Pixel): void {
  if (!held) return;
  const [across, up] = axes.value;
  const point = viewport.value.snap(viewport.value.toData(pixel));
  const vector = held.with(across, point[0]).with(up, point[1]);
  const init = learnsBias(request.value)
    ? { w: vector.slice(0, -1), b: notationOf(request.value).typedBias(vector[vector.length - 1]) }
    : { w: vector, b: heldBias(request.value) };
  batch(() => {
    edit({ init }, held);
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

function grab(pixel: Pixel): void {
  if (!slice.value || isDual(request.value) || !shows("edit", "algorithm")) return;
  held = [...slice.value.after];
  hovered.value = null;
  // The view must not refit under the pointer.
  setView({ weightArea: viewport.value.area });
  startFrom(pixel);
}

/** The arrows move the start as a drag would, or with Shift the view. */
export function onKey({ key, shiftKey }: KeyboardEvent): boolean {
  const [way, factor] = [ARROWS[key], ZOOM_KEYS[key]];
  if (factor) zoom(factor);
  if (!way || !slice.value) return !!factor;
  const moved = ([x, y]: Pixel, by: number): Pixel => [x + by * way[0], y - by * way[1]];
  if (shiftKey) {
    setView({ weightArea: viewport.value.moved(moved(centre(), 2 * KEY_PIXELS), centre(), 1) });
    return true;
  }
  // The picture lags behind the keys, so a start that was typed or dragged comes from the request.
  const { init } = request.value;
  const start =
    init && typeof init === "object" && "w" in init
      ? [...init.w.flat(), notationOf(request.value).shownBias(Number(init.b ?? 0))]
      : slice.value.after;
  grab(moved(viewport.value.toScreen(axes.value.map((axis) => start[axis])), KEY_PIXELS));
  held = undefined;
  return true;
}

const fingers = new Map<number, Pixel>();
let hasPinched = false;

function pinch(event: PointerEvent): void {
  const [from, to] = [fingers.get(event.pointerId), pixelOf(event)];
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  fingers.set(event.pointerId, to);
  if (!from || !other) return;
  const factor = distance(to, other) / distance(from, other) || 1;
  setView({ weightArea: viewport.value.moved(middle(from, other), middle(to, other), factor) });
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent) {
    if (event.pointerType === "touch") {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, pixelOf(event));
      hasPinched = fingers.size > 1;
    }
    if (event.button !== 0 || event.pointerType === "touch") return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    holdLayoutForDrag();
    grab(pixelOf(event));
  },
  onPointerMove(event: PointerEvent) {
    if (fingers.has(event.pointerId)) pinch(event);
    else (held ? startFrom : hover)(pixelOf(event));
  },
  // Two fingers must not scroll the page.
  onTouchMove(event: TouchEvent) {
    if (hasPinched) event.preventDefault();
  },
  // A swipe scrolls the page and ends in `pointercancel`, so only a finger's tap arrives here.
  onPointerUp(event: PointerEvent) {
    if (fingers.delete(event.pointerId) && !hasPinched) grab(pixelOf(event));
  },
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
