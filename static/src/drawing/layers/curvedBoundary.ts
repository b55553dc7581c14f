import { sort } from "d3-array";
import { type Classifier, classifierOf } from "../../maths/score";
import type { Draw, Frame } from "../frame";
import { t } from "../messages";
import { type Outline, regionsOf, traceOutline } from "../outline";
import { label, type Stroke } from "../pen";
import { distance, type Pixel, shift } from "../viewport";
import { drawLine, shownStroke } from "./boundary";

/** Among more points than this, a name has no clear spot to look for. */
const MOST_AVOIDED = 200;

/** Strokes an outline, and names it where it passes nearest to `corner`, a share of the canvas. */
export function drawOutline(
  context: CanvasRenderingContext2D,
  { viewport, palette, rows }: Frame,
  outline: Outline,
  { color, width = 1, dash = [], name, corner = [0.5, 0] }: OutlineStroke,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.setLineDash(dash);
  traceOutline(context, outline);
  context.stroke();
  context.setLineDash([]);
  if (!name) return;
  const target: Pixel = [corner[0] * viewport.width, corner[1] * viewport.height];
  // Straight edges have corners only at their ends.
  const spots = outline.flatMap((ring) =>
    ring.slice(1).flatMap((end, i) => {
      const shares = distance(end, ring[i]) > 100 ? [0.2, 0.35, 0.5, 0.65, 0.8] : [0.5];
      return shares.map((share) => shift(shift(end, shift(ring[i], end, -1), share), [0, -12]));
    }),
  );
  const visible = spots.filter((spot) => viewport.contains(spot, 40));
  const nearestFirst = sort(visible, (spot) => distance(spot, target));
  const places = rows.x.length > MOST_AVOIDED ? [] : rows.x.map((x) => viewport.toScreen(x));
  const isClear = (spot: Pixel) => places.every((place) => distance(spot, place) > 28);
  const at = nearestFirst.find(isClear) ?? nearestFirst[0];
  if (at) label(context, palette, name, at, { color });
}

export type OutlineStroke = Stroke & { name?: string; corner?: Pixel };

/** The borders between a classifier's regions. */
export function bordersOf(frame: Frame, classifier: Classifier): Outline {
  if (classifier.blank) return [];
  // The first class's border is all shared with the others.
  return [...frame.rows.classes.keys()].slice(1).flatMap(regionsOf(frame, classifier));
}

/** Any classifier's boundary, straight or not. */
export function drawModel(
  context: CanvasRenderingContext2D,
  frame: Frame,
  classifier: Classifier,
  stroke: OutlineStroke & { inset?: number },
): void {
  if (classifier.line) drawLine(context, frame, classifier.line, stroke);
  else drawOutline(context, frame, bordersOf(frame, classifier), stroke);
}

const drawCurvedBoundary: Draw = (context, frame) => {
  const { classifier, moment, palette, acts, rows } = frame;
  if (!classifier || !moment) return;
  const ghost = moment.before && acts.swing > 0 && classifierOf(moment, moment.before);
  if (ghost) {
    // Among many classes a border is drawn from both sides, which would fill in its dashes.
    const dash = rows.classes.length > 2 ? [] : [5, 6];
    const style = { color: dash.length ? palette.muted : palette.axis, dash, name: t("before") };
    drawOutline(context, frame, bordersOf(frame, ghost), { ...style, corner: [0.5, 1] });
  }
  const name = moment.before && { 0: t("before"), 1: t("after") }[acts.swing];
  const width = rows.classes.length > 2 ? 1.75 : 2.5;
  drawOutline(context, frame, bordersOf(frame, classifier), shownStroke(frame, width, name));
};

export default drawCurvedBoundary;
