import { computed } from "@preact/signals";
import { tracedRun } from "./run/session";
import type { State } from "./run/timeline";

const SAMPLES = 400;

const source = computed(() => tracedRun.value?.outline);

/** Evenly spaced states of the run on show: all of them, if it is short. */
export const outline = computed((): State[] => source.value?.sample(SAMPLES) ?? []);
