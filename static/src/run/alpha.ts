// The dual form's α at any step, which the trace leaves to be counted from its rows.
import { signal } from "@preact/signals";
import { api } from "../api/http";
import type { Request, Result } from "../api/types";
import type { Run } from "./run";
import type { State, Timeline } from "./timeline";

export const isDual = ({ form, kernel }: Request): boolean => form === "dual" || !!kernel;

/** What one update adds to α. */
export const stepSize = ({ learning_rate = 1, step }: Request): number =>
  step === "error" ? 2 * learning_rate : learning_rate;

/** A value that has an entry for each classifier, as a list even when there is only one. */
export const perClassifier = (value: number[] | number[][]): number[][] =>
  (Array.isArray(value[0]) ? value : [value]) as number[][];

/** The (classifier, row) pairs that an update moved. */
export function picksOf({ index = [], class: gains, rival }: State): [number, number][] {
  const classifiers = [[gains].flat(), [rival].flat()];
  return [index].flat().flatMap((row, i) => {
    const [first, second] = classifiers.map((list) => list[i]);
    const moved = typeof second === "number" ? [first, second] : [first];
    return moved.map((classifier): [number, number] => [classifier ?? 0, row]);
  });
}

/** How often each row had been used by an update. Moving it costs only the distance moved. */
const tallies = new WeakMap<Timeline, { update: number; uses: number[][] }>();

/** α at an update, if it can be counted from the rows held. */
export function countedAlpha(
  { timeline, request, started }: Run,
  update: number,
): number[][] | null {
  if (!timeline?.at(update) || started?.trace_every !== 1) return null;
  const size = stepSize(request);
  const { start } = timeline;
  let tally = tallies.get(timeline);
  if (!tally || tally.update < start.update) {
    if (!start.alpha) return null;
    const uses = perClassifier(start.alpha).map((row) => row.map((a) => Math.round(a / size)));
    tally = { update: start.update, uses };
    tallies.set(timeline, tally);
  }
  while (tally.update !== update) {
    const by = Math.sign(update - tally.update);
    const state = timeline.row(tally.update + Math.max(by, 0) - start.update);
    for (const [classifier, row] of picksOf(state)) tally.uses[classifier][row] += by;
    tally.update += by;
  }
  return tally.uses.map((row) => row.map((uses) => uses * size));
}

const asked = signal<{ run: Run; update: number; alpha?: number[] | number[][] | null }[]>([]);
let isAsking = false;

/** Where rows of the trace are missing, the server trains up to the step again. */
function ask(run: Run, update: number): number[][] | null {
  const known = asked.value.find((entry) => entry.run === run && entry.update === update);
  if (known) return known.alpha ? perClassifier(known.alpha) : null;
  if (isAsking) return null;
  isAsking = true;
  const { request } = run;
  const order = Array.isArray(request.order) ? request.order.slice(0, update) : request.order;
  api<Result>("train", { ...request, order, keep: "last", max_updates: update })
    .catch(() => null)
    .then((result) => {
      isAsking = false;
      asked.value = [{ run, update, alpha: result?.model.alpha }, ...asked.value.slice(0, 3)];
    });
  return null;
}

const counted = new WeakMap<State, number[][]>();

/** α for each classifier and training row. Null in the primal form, and while it is on its way. */
export function alphaOf(run: Run, state: State): number[][] | null {
  if (state.alpha) return perClassifier(state.alpha);
  if (!isDual(run.request)) return null;
  const alpha = counted.get(state) ?? countedAlpha(run, state.update) ?? ask(run, state.update);
  if (alpha) counted.set(state, alpha);
  return alpha;
}
