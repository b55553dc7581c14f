// Novikoff's two inequalities, with the terms that a start, a margin or a batch adds to them.
import { withDefaults } from "../api/options";
import type { Request, Schemas } from "../api/types";
import { stepSize } from "./alpha";
import { dot } from "./features";
import { norm, weightsOf } from "./score";
import type { Linear } from "./weights";

export type Departure = "start" | "margin" | "batch";

export interface Theorem {
  radius: number;
  margin: number;
  /** The most updates that this run can make. */
  bound: number;
  /** The ways in which the options differ from the book's. */
  departures: Departure[];
  /** ŵ·ŵ_opt and ‖ŵ‖ of some weights. */
  measure(weights: Linear): { along: number; length: number } | null;
  /** What ŵ·ŵ_opt is at least, and ‖ŵ‖ at most, after k updates. */
  floor(k: number): number;
  ceiling(k: number): number;
}

interface Beginning {
  request: Request;
  /** The weights before the first update. */
  start?: Linear;
  rowCount?: number;
}

/** Null without a margin, with a kernel, and until the run's start is known. */
export function theoremOf(analysis: Schemas["Analysis"], run: Beginning): Theorem | null {
  const { radius, margin, direction, bound } = analysis;
  const { request } = run;
  if (!radius || !margin || !direction || !bound || request.kernel) return null;

  function measure(weights: Linear) {
    const line = weightsOf(weights);
    if (!direction || line?.w.length !== direction.w.length) return null;
    const along = dot(line.w, direction.w) + line.b * direction.b;
    return { along, length: Math.hypot(norm(line.w), line.b) };
  }

  const fromZero = withDefaults(request).init === "zeros";
  const start = fromZero ? { along: 0, length: 0 } : run.start && measure(run.start);
  if (!start) return null;

  // In units of the step, so that no η overflows.
  const eta = stepSize(request);
  const [along, length] = [start.along / eta, start.length / eta];
  // A batch is at most n mistakes, so for each of them ‖ŵ‖² grows by at most n·R².
  const together = request.batch ? (run.rowCount ?? 1) : 1;
  const growth = together * radius ** 2 + (2 * (request.margin ?? 0)) / eta;
  // The larger root of (along + kγ)² = length² + k·growth.
  const half = growth / (2 * margin) - along;
  const meeting = (half + Math.sqrt(half ** 2 + Math.max(0, length ** 2 - along ** 2))) / margin;
  const applies = { start: length > 0, margin: !!request.margin, batch: !!request.batch };
  const departures = (["start", "margin", "batch"] as const).filter((name) => applies[name]);
  if (!Number.isFinite(meeting)) return null;
  return {
    radius,
    margin,
    bound: departures.length ? meeting : bound,
    departures,
    measure,
    floor: (k) => eta * (along + k * margin),
    ceiling: (k) => eta * Math.sqrt(length ** 2 + k * growth),
  };
}

/** A bound as a count. The slack keeps rounding from turning 117 into 116. */
export const wholeUpdates = (bound: number): number => Math.floor(bound * (1 + 1e-12));
