import { activeTool } from "../registry/tools";
import { rows } from "../run/session";
import { hovered, setView } from "../scene/scene";
import { holdView, viewport, zoomBy } from "./state";
import type { Drag, Pointer } from "./tools/tool";
import { distance, type Pixel } from "./viewport";

const middle = (a: Pixel, b: Pixel): Pixel => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function nearestRow(pixel: Pixel, reach: number): number | null {
  const transform = viewport.value;
  let nearest: number | null = null;
  let least = reach;
  rows.value.x.forEach((point, row) => {
    const away = distance(pixel, transform.toScreen(point));
    if (away <= least) [nearest, least] = [row, away];
  });
  return nearest;
}

/** Turns pointer events into the active tool's taps and drags, and into pans and zooms. */
export function listenToPointer(canvas: HTMLCanvasElement): () => void {
  const down = new Map<number, Pixel>();
  let start: Pointer | undefined;
  let drag: Drag | undefined;

  // Going by the element's box makes this right at any pixel ratio or page zoom.
  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const box = canvas.getBoundingClientRect();
    const { width, height } = viewport.value;
    return [
      ((clientX - box.left) * width) / box.width,
      ((clientY - box.top) * height) / box.height,
    ];
  }

  function pointerOf(event: PointerEvent): Pointer {
    const pixel = pixelOf(event);
    const reach = event.pointerType === "touch" ? 20 : 11;
    const point = viewport.value.snap(viewport.value.toData(pixel));
    return { pixel, point, reach, row: nearestRow(pixel, reach) };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const pointer = pointerOf(event);
    down.set(event.pointerId, pointer.pixel);
    start = down.size === 1 ? pointer : undefined;
    drag = undefined;
    hovered.value = start?.row ?? null;
    holdView();
  }

  function move(event: PointerEvent): void {
    const pointer = pointerOf(event);
    const previous = down.get(event.pointerId);
    if (!previous) {
      hovered.value = pointer.row;
      canvas.style.cursor = activeTool.value?.cursor(pointer) ?? "";
      return;
    }
    if (start) {
      if (distance(start.pixel, pointer.pixel) < start.reach / 3) return;
      drag = activeTool.value?.drag?.(start);
      start = undefined;
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, pointer.pixel);
    if (other) {
      const zoom = distance(pointer.pixel, other) / distance(previous, other);
      const [from, to] = [middle(previous, other), middle(pointer.pixel, other)];
      setView({ area: viewport.value.moved(from, to, zoom || 1) });
    } else if (drag) drag(pointer);
    else setView({ area: viewport.value.moved(previous, pointer.pixel) });
  }

  function release(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return;
    if (start && event.type === "pointerup") activeTool.value?.tap(start);
    start = undefined;
    drag = undefined;
  }

  function leave(event: PointerEvent): void {
    // A finger leaves as soon as it lifts, and its tooltip should stay to be read.
    if (event.pointerType !== "touch") hovered.value = null;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch arrives as small steps with Ctrl held.
    const rate = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002;
    zoomBy(2 ** Math.max(-1, Math.min(-event.deltaY * rate, 1)), pixelOf(event));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", release, options);
  canvas.addEventListener("pointercancel", release, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("wheel", wheel, options);
  return () => listening.abort();
}
