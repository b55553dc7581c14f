import { computed } from "@preact/signals";
import { scoreLine } from "../../maths/score";
import type { Line } from "../../maths/weights";
import { type View, viewKey } from "../../state/scene/scene";

export type Wiring = NonNullable<View["network"]>;

const chosenInputs = viewKey("networkInputs");
/** What the user feeds the network. */
export const inputs = computed(() => chosenInputs.value ?? [0, 1]);

export const fire = (neuron: Line, x: number[]): number => (scoreLine(neuron, x) >= 0 ? 1 : -1);
