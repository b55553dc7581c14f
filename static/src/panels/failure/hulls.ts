import { polygonHull } from "d3-polygon";
import type { Draw, Frame } from "../../drawing/frame";
import { classColor, fillPath, strokePath } from "../../drawing/pen";
import type { Rows } from "../../maths/rows";

type Corner = [number, number];

/** Fewer than three points are their own hull. */
export const hullOf = (points: number[][]): number[][] => polygonHull(points as Corner[]) ?? points;

export function drawHull(
  context: CanvasRenderingContext2D,
  { viewport }: Frame,
  hull: number[][],
  color: string,
): void {
  const corners = hull.map((corner) => viewport.toScreen(corner));
  if (corners.length === 0) return;
  context.globalAlpha = 0.13;
  fillPath(context, corners, color);
  context.globalAlpha = 1;
  strokePath(context, [...corners, corners[0]], { color, width: 1.5 });
}

const hulls = new WeakMap<Rows, number[][][]>();

const drawHulls: Draw = (context, frame) => {
  const { rows, palette } = frame;
  const ofClass = (position: number) => rows.x.filter((_, row) => rows.y[row] === position);
  const known = hulls.get(rows) ?? rows.classes.map((_, position) => hullOf(ofClass(position)));
  hulls.set(rows, known);
  for (const [position, hull] of known.entries()) {
    drawHull(context, frame, hull, classColor(palette, position));
  }
};

export default drawHulls;
