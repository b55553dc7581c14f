// One request under many seeds, asked for in chunks so that it shows progress and can be stopped.
import { computed, signal } from "@preact/signals";
import { api } from "../../api/http";
import { withDefaults } from "../../api/options";
import type { Request, Schemas } from "../../api/types";
import { featuresOf } from "../../maths/features";
import type { Line } from "../../maths/weights";
import { moment } from "../../state/run/session";
import { request } from "../../state/scene/scene";

export const MOST_TRIALS = 10_000;
const FAN_LINES = 200;
const FIRST_CHUNK = 10;
const CHUNK_MS = 300;

export interface Trials {
  firstSeed: number;
  wanted: number;
  updates: number[];
  trainError: number[];
  testError: number[];
  /** The first trials' final lines, in the data's own coordinates. */
  lines: Line[];
  error?: string;
}

export const trials = signal<Trials | null>(null);
export const running = signal<AbortController | null>(null);

/** Whether the seed can change the run. A batch sums its mistakes in any order. */
export function isRandom({ order, init, test, batch }: Request): boolean {
  const shuffles = order === "shuffle" || order === "shuffle-once" || order === "random";
  return (shuffles && !batch) || init === "random" || !!test?.fraction;
}

export function stopTrials(): void {
  running.peek()?.abort();
  running.value = null;
}

/** Turns a trial's weights into a line in the plot, if it has one. */
function lineMaker(): ((weights: Line) => Line | null) | undefined {
  const shown = moment.value;
  if (shown?.rows.classes.length !== 2 || shown.rows.x[0].length !== 2) return undefined;
  const { kernel, keep, data, test } = shown.request;
  // Each split is standardized in its own way, which the answer does not tell.
  const scaleVaries = data.standardize && test?.fraction;
  if (kernel || keep === "voted" || data.extra_features?.length || scaleVaries) return undefined;
  return featuresOf(shown).line;
}

export async function runTrials(wanted: number): Promise<void> {
  stopTrials();
  const job = new AbortController();
  const [asked, toLine] = [request.value, lineMaker()];
  const firstSeed = withDefaults(asked).seed;
  let all: Trials = { firstSeed, wanted, updates: [], trainError: [], testError: [], lines: [] };
  running.value = job;
  trials.value = all;
  try {
    for (let chunk = FIRST_CHUNK; all.updates.length < wanted; ) {
      const done = all.updates.length;
      const count = Math.min(chunk, wanted - done);
      const models = !!toLine && done < FAN_LINES;
      const body = { request: { ...asked, seed: firstSeed + done }, trials: count, models };
      const began = performance.now();
      const answer = await api<Schemas["TrialsResult"]>("trials", body, { signal: job.signal });
      if (job.signal.aborted) return;
      const [w, b] = [(answer.w ?? []) as number[][], answer.b as number[]];
      const lines = w.flatMap((own, i) => toLine?.({ w: own, b: b[i] }) ?? []);
      all = {
        ...all,
        updates: all.updates.concat(answer.updates),
        trainError: all.trainError.concat(answer.train_error),
        testError: all.testError.concat(answer.test_error ?? []),
        lines: all.lines.concat(lines).slice(0, FAN_LINES),
      };
      trials.value = all;
      chunk = Math.ceil(count * Math.min(4, CHUNK_MS / (performance.now() - began)));
    }
  } catch (error) {
    if (job.signal.aborted) return;
    trials.value = { ...all, error: (error as Error).message };
  }
  running.value = null;
}

// Trials belong to a request, but outlive a change of seed: that is how one of them is watched.
const subject = computed(() => JSON.stringify({ ...request.value, seed: undefined }));
subject.subscribe(() => {
  stopTrials();
  trials.value = null;
});
