import { layers } from "../registry/layers";
import type { View } from "../scene/scene";
import { loaded } from "../ui/lazy";
import type { Frame, Layer } from "./frame";

export const isShown = (layer: Layer, view: View): boolean =>
  view.layers?.[layer.id] ?? !layer.optional;

/** Paints a frame in CSS pixels on any context, on screen or off. */
export function drawPlot(context: CanvasRenderingContext2D, frame: Frame): void {
  context.fillStyle = frame.palette.surface;
  context.fillRect(0, 0, frame.viewport.width, frame.viewport.height);
  for (const layer of layers) {
    if (!isShown(layer, frame.view) || layer.when?.(frame) === false) continue;
    context.save();
    context.lineCap = "round";
    context.lineJoin = "round";
    (layer.load ? loaded(layer.load) : layer.draw)?.(context, frame);
    context.restore();
  }
}
