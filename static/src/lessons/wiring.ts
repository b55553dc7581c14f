import { signal } from "@preact/signals";
import { scoreLine } from "../run/score";
import type { Line } from "../scene/scene";
import { prepared } from "./state";

/** What the user feeds the network. */
export const inputs = signal([0, 1]);

export const fire = (neuron: Line, x: number[]): number => (scoreLine(neuron, x) >= 0 ? 1 : -1);

/** The trained perceptrons behind a run that was fed `through` others. */
export function networkOf(output: string) {
  const { lesson, lines = {}, requests } = prepared.value ?? {};
  const names = lesson?.runs[output].through ?? [];
  const hidden = names.map((name) => lines[name]);
  return {
    names: [...names, output].map((name) => name.replace(/_.*/, "").toUpperCase()),
    hidden,
    last: lines[output],
    rows: requests?.[names[0]].data.x ?? [],
    hiddenOf: (x: number[]) => hidden.map((neuron) => fire(neuron, x)),
  };
}
