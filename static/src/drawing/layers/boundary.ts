import { classifierOf } from "../../maths/score";
import type { Line } from "../../maths/weights";
import type { Draw, Frame } from "../frame";
import { t } from "../messages";
import { arrow, label, type Stroke, strokePath, traceCircle } from "../pen";
import { distance, type Pixel, placeLine, shift } from "../viewport";

/** How the boundary on show is stroked. A kept model's has that model's colour and name. */
export function shownStroke({ role, palette }: Frame, width: number, name?: string) {
  return role === "current"
    ? { color: palette.ink, width, name }
    : { color: palette.kept, width: width + 1, name: t(role) };
}

/** Draws a line across the plot, with its name `inset` pixels from its upper end (lower, if negative). */
export function drawLine(
  context: CanvasRenderingContext2D,
  { viewport, palette }: Frame,
  line: Line,
  stroke: Stroke & { name?: string; inset?: number },
): void {
  const placed = placeLine(line, viewport);
  if (!placed?.ends) return;
  strokePath(context, placed.ends, stroke);
  if (!stroke.name) return;
  const { inset = 90 } = stroke;
  const along = Math.sign(inset) * Math.min(Math.abs(inset), distance(...placed.ends) / 2);
  const [x, y] = shift(placed.ends[inset < 0 ? 1 : 0], placed.along, along);
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan(placed.along[1] / placed.along[0]));
  label(context, palette, stroke.name, [0, inset < 0 ? 12 : -11], { color: stroke.color });
  context.restore();
}

/** Points to a line that is out of view. */
export const drawPointer: Draw = (context, { classifier, viewport, palette }) => {
  const placed = classifier?.line && placeLine(classifier.line, viewport);
  if (!placed || placed.ends) return;
  const centre: Pixel = [viewport.width / 2, viewport.height / 2];
  const away = distance(placed.foot, centre);
  const toward: Pixel = [(placed.foot[0] - centre[0]) / away, (placed.foot[1] - centre[1]) / away];
  const toEdge = Math.min(...centre.map((half, axis) => (half - 46) / Math.abs(toward[axis])));
  const badge = shift(centre, toward, toEdge);
  context.fillStyle = palette.ink;
  context.beginPath();
  traceCircle(context, badge, 14);
  context.fill();
  arrow(context, shift(badge, toward, -8), shift(badge, toward, 10), { color: palette.surface });
  const align = badge[0] > centre[0] ? "right" : "left";
  const at = shift(badge, [align === "left" ? 20 : -20, 0]);
  label(context, palette, t("offScreen"), at, { align });
};

export const drawBoundary: Draw = (context, frame) => {
  const { classifier, moment, palette, acts } = frame;
  if (!classifier?.line || !moment) return;
  const ghost = moment.before && classifierOf(moment, moment.before)?.line;
  if (ghost && acts.swing > 0) {
    const style = { color: palette.muted, width: 1.5, dash: [5, 6], inset: -90 };
    drawLine(context, frame, ghost, { ...style, name: t("before") });
  }
  const name = !ghost ? "" : acts.swing === 0 ? t("before") : acts.swing === 1 ? t("after") : "";
  drawLine(context, frame, classifier.line, shownStroke(frame, 2.5, name));
};

export const drawTarget: Draw = (context, frame) => {
  const style = { color: frame.palette.muted, width: 1.5, dash: [1, 5], inset: 160 };
  const { target } = frame.origin;
  if (target) drawLine(context, frame, target, { ...style, name: t("target") });
};
