import { featuresOf } from "../maths/features";
import type { Rows } from "../maths/rows";
import type { Analysis } from "./analysis";
import type { Moment } from "./run/moment";

type Witness = NonNullable<Analysis["witness"]>;

/** Where the witness's rows are among those on show; null for one that a sample left out. */
export function placesOf({ index }: Pick<Witness, "index">, rows: Rows): (number | null)[] {
  return index.map((row) => {
    const place = rows.total ? rows.source.indexOf(row) : row;
    return rows.x[place] ? place : null;
  });
}

/** The witness's point in the data's own coordinates. */
export const sharedPoint = (
  { point }: Witness,
  shown: Pick<Moment, "request" | "rows">,
): number[] => featuresOf(shown).point(point);
