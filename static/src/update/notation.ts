// The symbols of the variant on show.
import { featuresOf } from "../run/features";
import type { Moment } from "../run/moment";

/** A row as the weights see it: x_i, or φ(x_i) after scaling or with extra features. */
export const inputName = (shown: Moment, i: number | string): string =>
  featuresOf(shown).plain ? `x_${i}` : `φ(x_${i})`;

/** The dual form's inner product of rows j and i. */
export function productName(shown: Moment, j: number | string, i: number | string): string {
  const pair = [j, i].map((index) => inputName(shown, index));
  return shown.request.kernel ? `K(${pair.join(", ")})` : pair.join("·");
}

/** A symbol that each class has its own of, such as w_2. With two classes there is just one. */
export const ofClass = ({ rows }: Moment, symbol: string, classifier: number): string =>
  rows.classes.length > 2 ? `${symbol}_${classifier + 1}` : symbol;

export const alphaName = ({ rows }: Moment, classifier: number, i: number): string =>
  rows.classes.length > 2 ? `α_${i}^(${classifier + 1})` : `α_${i}`;

export const isJoint = ({ rows, request }: Moment): boolean =>
  rows.classes.length > 2 && request.multiclass !== "one-vs-rest";

/** Whether the test is y·score ≤ a bar, rather than a comparison of ŷ with y. */
export const testsProduct = ({ request: { zero = "mistake", margin } }: Moment): boolean =>
  zero === "mistake" || margin != null;
