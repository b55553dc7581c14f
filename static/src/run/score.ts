// The page's one scoring rule. Shading, rings, tooltips and formulas all go through this file.
import type { Request } from "../api/types";
import { signOf } from "../scene/points";
import type { Line } from "../scene/scene";
import type { Moment, Rows } from "./moment";
import type { State } from "./timeline";

/** The weights of a two-class linear state; null for kernels and for more classes. */
export function weightsOf({ w, b }: Pick<State, "w" | "b">): Line | null {
  return w && typeof b === "number" ? { w: w as number[], b } : null;
}

export const norm = (vector: number[]): number => Math.hypot(...vector);

export function scoreLine({ w, b }: Line, x: number[]): number {
  let sum = 0;
  for (let i = 0; i < w.length; i++) sum += w[i] * x[i];
  return sum + b;
}

/** A state, as something that scores points given in the data's own coordinates. */
export interface Classifier {
  /** Positive on the side of +1. */
  score(x: number[]): number;
  /** The position in `classes` that the point is given. */
  predict(x: number[]): number;
  /** The boundary, if it is flat in the data's own coordinates. Its `w` may be all zero. */
  line: Line | null;
  ties: State["ties"];
}

export const predictedClass = (score: number, { zero }: Request): number =>
  score > 0 || (score === 0 && zero !== "negative") ? 1 : 0;

/** Null where the page cannot score the state. */
export function classifierOf({ request, rows }: Moment, state: State): Classifier | null {
  const line = weightsOf(state);
  const { divide_by, standardize } = request.data;
  if (!line || line.w.length !== rows.x[0]?.length || divide_by || standardize) return null;
  const score = (x: number[]) => scoreLine(line, x);
  return { score, predict: (x) => predictedClass(score(x), request), line, ties: state.ties };
}

/** A training row's score: exactly 0 where the trainer found it on the boundary. */
export function scoreRow(classifier: Classifier, rows: Rows, row: number): number {
  return classifier.ties.has(row) ? 0 : classifier.score(rows.x[row]);
}

export function isMistake(classifier: Classifier, rows: Rows, row: number, request: Request) {
  const tie = classifier.ties.get(row);
  if (tie !== undefined) return tie;
  const score = classifier.score(rows.x[row]);
  if (score === 0 && (request.zero ?? "mistake") === "mistake") return true;
  return score === 0 ? predictedClass(0, request) !== rows.y[row] : signOf(rows.y[row]) * score < 0;
}
