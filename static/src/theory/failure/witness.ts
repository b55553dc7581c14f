import { featuresOf } from "../../run/features";
import type { Moment, Rows } from "../../run/moment";
import type { Analysis } from "../analysis";

type Witness = NonNullable<Analysis["witness"]>;

/** Where the witness's rows are among those on show; null for one that a sample left out. */
export function placesOf({ index }: Pick<Witness, "index">, rows: Rows): (number | null)[] {
  return index.map((row) => {
    const place = rows.total ? rows.source.indexOf(row) : row;
    return rows.x[place] ? place : null;
  });
}

/** The witness's point in the data's own coordinates. Scaling is affine, so two probes undo it. */
export function sharedPoint({ point }: Witness, shown: Pick<Moment, "request" | "rows">): number[] {
  const row = shown.rows.x[0];
  const [zeros, ones] = [0, 1].map((value) => featuresOf(shown).of(row.map(() => value)));
  return row.map((_, axis) => (point[axis] - zeros[axis]) / (ones[axis] - zeros[axis]));
}
