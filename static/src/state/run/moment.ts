import type { Request } from "../../api/types";
import type { Points, Problem, Rows } from "../../maths/rows";
import { pointsOf } from "../scene/points";
import { END } from "../scene/scene";
import { storedOf } from "../scene/stored";
import type { Run } from "./run";
import { fetchAhead, withinSample } from "./sampled";
import type { State } from "./timeline";

/** The i of x_i, from 1. */
export const rowNumber = (rows: Rows, row: number): number =>
  1 + (rows.total ? rows.source[row] : row);

/** Where a row that the timeline names is in `rows`; null if it is outside their sample. */
export function placeOf(rows: Rows, index: number): number | null {
  const place = rows.total ? rows.source.indexOf(index) : index;
  return place < 0 ? null : place;
}

/** One step of one run: all that a view needs to show it. */
export interface Moment extends Problem {
  /** As known when the moment was made. The rows that have come since are in `shownRun`. */
  run: Run;
  state: State;
  /** The state just before this update. Absent at the start, in the summary, and if not traced. */
  before?: State;
  /** A row that is being shown passing the test, after this update. */
  passing?: number;
  /** Whether the run has nothing more to show. */
  ended: boolean;
  /** Whether the step is `END`. A large run is summarised as far as it has come. */
  summary: boolean;
}

export function trainingRows({ x, y, classes }: Points, heldOut?: number[] | null): Rows {
  const held = new Set(heldOut);
  const source = [...x.keys()].filter((i) => !held.has(i));
  return { x: source.map((i) => x[i]), y: source.map((i) => y[i]), classes, source };
}

const rowsOfRun = new WeakMap<Request, Rows>();

/** The rows that pass the test between an update and the next. */
export function passedAfter(run: Run, update: number): number[] {
  if (!run.request.trace_columns?.includes("passed")) return [];
  const next = update === run.result?.updates ? run.result : run.timeline?.at(update + 1);
  return next?.passed ?? [];
}

/** `visit` counts the passing rows shown since the update; 0 shows the update itself. */
export function momentAt(run: Run, step: number, visit = 0, state = run.stateAt(step)) {
  if (!state) return undefined;
  const stored = run.request.data.id ? storedOf(run.request) : undefined;
  const rows = stored
    ? stored.rows
    : (rowsOfRun.get(run.request) ??
      trainingRows(pointsOf(run.request.data), run.started?.held_out));
  if (!rows) return undefined;
  rowsOfRun.set(run.request, rows);
  const passed = passedAfter(run, state.update);
  const passing = passed[visit - 1];
  const showsUpdate = step !== END && passing === undefined && state.index !== undefined;
  const before = showsUpdate ? run.timeline?.at(state.update - 1) : undefined;
  const moment: Moment = {
    run,
    request: run.request,
    rows,
    state,
    before: before?.update === state.update - 1 ? before : undefined,
    passing,
    ended: state.update === run.result?.updates && (step === END || visit >= passed.length),
    summary: step === END,
  };
  if (!stored || !rows.total) return moment;
  if (step !== END) fetchAhead(run, moment, stored);
  return { ...moment, ...withinSample(moment, stored) };
}

/** The one row that this moment is about, if there is one. */
export function focusOf({ before, state, passing }: Moment): number | undefined {
  return passing ?? (before && typeof state.index === "number" ? state.index : undefined);
}
