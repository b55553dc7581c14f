// A plane through weight space: two weights vary, and every other is held where the run has it.
import { mean } from "d3-array";
import { withDefaults } from "../../api/options";
import type { Viewport } from "../../drawing/viewport";
import { dot, featuresOf } from "../../maths/features";
import { cut } from "../../maths/polygon";
import type { Rows } from "../../maths/rows";
import { signOf } from "../../maths/rows";
import { scoreLine, weightsOf } from "../../maths/score";
import type { Line } from "../../maths/weights";
import type { Moment } from "../../state/run/moment";
import type { State } from "../../state/run/timeline";

export type Axes = [across: number, up: number];

/** (w, b) as one vector; without a bias, w alone. */
export function vectorOf(state: State, { request }: Moment): number[] {
  const { w = [], b = 0 } = weightsOf(state) ?? {};
  return withDefaults(request).bias ? [...w, b] : w;
}

const signedRows = new WeakMap<Rows, number[][]>();

/** Each row as y·(x, 1): weights are right about it when their product with this is positive. */
function signed(moment: Moment): number[][] {
  const { rows, request } = moment;
  const known =
    signedRows.get(rows) ??
    rows.x.map((point, row) =>
      [...featuresOf(moment).of(point), ...(withDefaults(request).bias ? [1] : [])].map(
        (value) => signOf(rows.y[row]) * value,
      ),
    );
  signedRows.set(rows, known);
  return known;
}

/** Each row's y·score over the slice through `vector`. */
export function scoresOver(moment: Moment, vector: number[], [across, up]: Axes): Line[] {
  const held = vector.with(across, 0).with(up, 0);
  return signed(moment).map((row) => ({ w: [row[across], row[up]], b: dot(row, held) }));
}

/** What must be positive for the run to stop. */
export function constraintsOf(scores: Line[], { request: { margin } }: Moment): Line[] {
  return margin ? scores.map(({ w, b }) => ({ w, b: b - margin })) : scores;
}

export const centreOf = (polygon: number[][]): number[] =>
  [0, 1].map((axis) => mean(polygon, (corner) => corner[axis]) ?? 0);

/** Where every constraint holds, within the view enlarged `enlargement` times. Empty if nowhere. */
export function solutions(constraints: Line[], viewport: Viewport, enlargement = 1): number[][] {
  const { area, width, height, scale } = viewport;
  // biome-ignore format: a box
  const box = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => [
    area.x + (x * enlargement * width) / (2 * scale),
    area.y + (y * enlargement * height) / (2 * scale),
  ]);
  const polygon = constraints.reduce(
    (left, line) =>
      cut(
        left,
        left.map((corner) => scoreLine(line, corner)),
      ),
    box,
  );
  // Rounding can leave a sliver along constraints that only touch.
  const centre = centreOf(polygon);
  return constraints.every((line) => scoreLine(line, centre) > 0) ? polygon : [];
}
