import { computed } from "@preact/signals";
import { moment, revision, tracedMoment } from "./run/session";
import type { State } from "./run/timeline";

const SAMPLES = 400;

const source = computed(() => {
  void revision.value;
  return (moment.value?.run.timeline ? moment.value : tracedMoment.value)?.run.outline;
});
const last = computed(() => {
  void revision.value;
  return source.value?.last;
});

/** Evenly spaced states of the run on show: all of them, if it is short. */
export const outline = computed((): State[] => {
  void last.value;
  return source.value?.sample(SAMPLES) ?? [];
});
