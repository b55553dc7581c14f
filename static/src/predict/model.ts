import { computed, signal } from "@preact/signals";
import type { Schemas } from "../api/types";
import type { Moment } from "../run/moment";
import { playing } from "../run/player";
import { isCurrent, moment } from "../run/session";

export type Model = Schemas["Model"];

/** The model if the run were stopped here. Kernels and votes have one only at the end. */
function modelAt(shown: Moment): Model | null {
  const { run, state, request, rows, ended } = shown;
  if (ended && run.result) return run.result.model;
  if (!state.w || request.keep === "voted") return null;
  const { divide_by, extra_features, standardize } = request.data;
  const { mean, std } = run.result?.model ?? rows;
  if (standardize && !mean) return null;
  return {
    format: 1,
    w: state.kept_w ?? state.w,
    b: state.kept_b ?? state.b,
    classes: rows.classes,
    zero: request.zero,
    arithmetic: run.started?.arithmetic,
    multiclass: rows.classes.length > 2 ? (request.multiclass ?? "joint") : undefined,
    divide_by,
    extra_features,
    mean,
    std,
    features: run.result ? run.result.model.features : rows.names,
  };
}

let rested: Moment | null = null;
/** The moment on show, except that it stands still while the run plays. */
export const restingMoment = computed(() => {
  const shown = isCurrent.value ? moment.value : null;
  if (!playing.value || rested?.run !== shown?.run) rested = shown;
  return rested;
});

export const shownModel = computed(() => restingMoment.value && modelAt(restingMoment.value));

/** A model from a file, which the Predict panel then uses in place of the run's. */
export const loadedModel = signal<{ name: string; model: Model; width: number } | null>(null);
