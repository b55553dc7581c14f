import { computed } from "@preact/signals";
import type { Moment } from "./run/moment";
import { moment, revision } from "./run/session";

/** A run of more updates than this may be taken for one that never ends. */
const SLOW_UPDATES = 500;

export function hasFailed(shown: Moment | null): boolean {
  const result = shown?.ended && shown.run.result;
  return !!result && result.status !== "converged" && result.stopped_by !== "order";
}

/** What the server advises, once the run on show has ended. */
export const advice = computed(() =>
  moment.value?.ended ? moment.value.run.result?.advice : undefined,
);

export const troubled = computed(() => {
  void revision.value;
  const shown = moment.value;
  // Analysing data too large to send would cost more than training on it.
  if (shown?.rows.total) return false;
  if (!shown || shown.ended) return hasFailed(shown);
  const { run, state } = shown;
  return state.update > 0 && run.length > SLOW_UPDATES && run.result?.status !== "not_separable";
});

export const cycle = computed(() => {
  void revision.value;
  return moment.value?.run.result?.cycle;
});
