import { rows } from "./run/session";
import { setView } from "./scene/scene";

/** Asks the Predict panel about a point, in the data's own coordinates. */
export const probe = (x: number[]): void => setView({ probe: x, panel: "predict" });

export const probeRow = (row: number): void => probe(rows.value.x[row]);
