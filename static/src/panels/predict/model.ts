import { computed } from "@preact/signals";
import type { Moment } from "../../state/run/moment";
import { playing } from "../../state/run/player";
import { isCurrent, moment, rows } from "../../state/run/session";
import { loadedModel, modelOf } from "../../state/run/shown";
import { columnsFor } from "./columns";

let rested: Moment | null = null;
/** The moment on show, except that it stands still while the run plays. */
export const restingMoment = computed(() => {
  const shown = isCurrent.value ? moment.value : null;
  if (!playing.value || rested?.run.id !== shown?.run.id) rested = shown;
  return rested;
});

export const runModel = computed(() => restingMoment.value && modelOf(restingMoment.value));

/** The model that predicts, labels files and is saved. */
export const modelInUse = computed(() => loadedModel.value?.model ?? runModel.value);

/** Where its inputs are in the data's rows; null if they are not all there. */
export const columnsInUse = computed(() =>
  loadedModel.value
    ? columnsFor(loadedModel.value, rows.value)
    : [...(rows.value.x[0] ?? []).keys()],
);

/** Whether the run's weights are still the zeros that it starts from. */
export const isUntrained = computed(() => {
  const state = restingMoment.value?.state;
  return state?.update === 0 && ![state.w, state.b].flat(3).some(Boolean);
});
