// The symbols of the variant on show.

import { withDefaults } from "../../api/options";
import { LETTERS, type Parts } from "../../api/rules/wording";
import { featuresOf } from "../../maths/features";
import type { Moment } from "../../state/run/moment";

/** Past this many, the first few weights (an image's blank corner) say less than their length. */
export const MOST_SPELLED_WEIGHTS = 10;

/** Whether an update's vectors fit as numbers. Longer ones go by their names. */
export const spellsVectors = (shown: Moment): boolean =>
  featuresOf(shown).of(shown.rows.x[0]).length <= (shown.rows.classes.length > 2 ? 3 : 5);

/** A row as the weights see it: x_i, or φ(x_i) after scaling or with extra features. */
export const inputName = (shown: Moment, i: number | string): string =>
  featuresOf(shown).plain ? `x_${i}` : `φ(x_${i})`;

/** The dual form's inner product of rows j and i. */
export function productName(shown: Moment, j: number | string, i: number | string): string {
  const pair = [j, i].map((index) => inputName(shown, index));
  return shown.request.kernel ? `K(${pair.join(", ")})` : pair.join("·");
}

/** A class as a subscript: its own label where labels are counts, such as digits, else its place. */
export const classIndex = ({ rows: { classes } }: Moment, position: number): number =>
  classes.every((label) => /^\d+$/.test(String(label))) ? Number(classes[position]) : position + 1;

/** A symbol that each class has its own of, such as w_2. With two classes there is just one. */
export const ofClass = (shown: Moment, symbol: string, classifier: number): string =>
  shown.rows.classes.length > 2 ? `${symbol}_${classIndex(shown, classifier)}` : symbol;

export const alphaName = (shown: Moment, classifier: number, i: number): string =>
  shown.rows.classes.length > 2 ? `α_${i}^(${classIndex(shown, classifier)})` : `α_${i}`;

/** A classifier's whole α. Its class is a superscript, since a subscript names a row. */
export const vectorOfAlpha = (shown: Moment, classifier: number): string =>
  shown.rows.classes.length > 2 ? `α^(${classIndex(shown, classifier)})` : "α";

export const isJoint = ({ rows, request }: Moment): boolean =>
  rows.classes.length > 2 && withDefaults(request).multiclass === "joint";

/** The letters of a rule's formulas, for row i. With more classes, y is ±1 for the one tested. */
export const letters = ({ rows, request }: Moment, i: number | string): Parts => ({
  ...LETTERS,
  y: rows.classes.length > 2 ? "y" : `y_${i}`,
  s: request.batch ? `s_${i}` : "s",
});

/** Factors side by side, as the book writes them. */
export const product = (factors: string[]): string => factors.join(" ").replaceAll(" (", "(");
