import { computed, signal } from "@preact/signals";
import { withDefaults } from "../../api/options";
import { ruleOf } from "../../api/rules/rules";
import { frame } from "../../drawing/plot";
import { fitArea, Viewport } from "../../drawing/viewport";
import { moment } from "../../state/run/session";
import { request, viewKey } from "../../state/scene/scene";
import { outline } from "../../state/spacedStates";
import { subscript } from "../../ui/format";
import type { Size } from "../../ui/useSize";
import { type Axes, constraintsOf, scoresOver, solutions, vectorOf } from "./slice";

/** Solutions further off than this many views are not looked for. */
const ENLARGEMENT = 1e6;

export const size = signal<Size>({ width: 1, height: 1 });
export const chosenArea = viewKey("weightArea");
const chosenAxes = viewKey("weightAxes");

export const weightCount = computed(() =>
  moment.value ? vectorOf(moment.value.state, moment.value).length : 0,
);

export const names = computed(() => {
  const count = weightCount.value;
  const bias = withDefaults(request.value).bias ? count - 1 : count;
  return Array.from({ length: count }, (_, i) => (i === bias ? "b" : `w${subscript(i + 1)}`));
});

export const axes = computed((): Axes => {
  const chosen = chosenAxes.value;
  const fits = chosen && chosen[0] !== chosen[1] && Math.max(...chosen) < weightCount.value;
  return fits ? chosen : [0, 1];
});

export const onAxes = (vector: number[]): number[] => axes.value.map((axis) => vector[axis]);

/** The run's shadow on the two axes. */
export const path = computed(() => {
  const shown = moment.peek();
  if (!shown) return [];
  return outline.value
    .map((state) => ({ update: state.update, vector: vectorOf(state, shown) }))
    .filter(({ vector }) => vector.length === weightCount.value)
    .map(({ update, vector }) => ({ update, vector, at: onAxes(vector) }));
});

export const viewport = computed(() => {
  if (chosenArea.value) return new Viewport(chosenArea.value, size.value);
  const area = fitArea([[0, 0], ...path.value.map(({ at }) => at)]);
  return new Viewport({ ...area, width: 1.2 * area.width, height: 1.2 * area.height }, size.value);
});

/** The slice through the weights on show, which moves with them while an update is animated. */
export const slice = computed(() => {
  const { moment: shown, state } = frame.value;
  if (!shown || !state || weightCount.value < 2) return null;
  const after = vectorOf(shown.state, shown);
  const before = shown.before ? vectorOf(shown.before, shown) : after;
  const vector = vectorOf(state, shown);
  const scores = scoresOver(shown, vector, axes.value);
  const constraints = constraintsOf(scores, shown);
  const region = solutions(constraints, viewport.value);
  const elsewhere =
    region.length === 0 && solutions(constraints, viewport.value, ENLARGEMENT).length > 0;
  return { shown, before, after, vector, scores, constraints, region, elsewhere };
});

/** The shading is the loss over the mistakes, which other rules do not descend. */
export const showsLoss = computed(() => ruleOf(request.value).mistakeDriven);
