import { group, sum } from "d3-array";
import { withDefaults } from "../../api/options";
import { ruleOf } from "../../api/rules/rules";
import type { Parts } from "../../api/rules/wording";
import { alphaOf, perClassifier } from "../../maths/alpha";
import { featuresOf } from "../../maths/features";
import { signFor } from "../../maths/rows";
import { type Moment, rowNumber } from "../../state/run/moment";
import { type Step, stepsOf } from "../../state/run/steps";
import type { State } from "../../state/run/timeline";
import { rateAfter } from "../../state/scene/rates";
import { formatFactor, formatNumber, formatTerm, formatVector } from "../../ui/format";
import { t } from "./messages";
import {
  alphaName,
  inputName,
  letters,
  ofClass,
  product,
  spellsVectors,
  vectorOfAlpha,
} from "./notation";
import { Equation, Working } from "./Working";

/** A batch may move every class; only so many are worked out. */
const MOST_CLASSIFIERS = 2;

type Line = [sides: string[], result?: string];

/** Where the traced coefficient comes from. */
function coefficientLine(shown: Moment, before: State, steps: Step[]): Line {
  const { rows, state, request } = shown;
  const factors = (parts: Parts) => ruleOf(request).coefficient(parts, withDefaults(request));
  if (request.batch) {
    const all = steps.map(({ c }) => c);
    return [[`c_i = ${product(factors(letters(shown, "i")))},  c`], formatVector(all, 3, 3)];
  }
  const [{ classifier, row, c }] = steps;
  const y = signFor(rows, classifier, row);
  const numbers = {
    eta: formatNumber(rateAfter(request, before.update)),
    y: formatFactor(y),
    s: formatFactor(state.score as number),
    predicted: formatFactor(-y),
  };
  const formula = product(factors(letters(shown, rowNumber(rows, row))));
  return [[`c = ${formula}`, factors(numbers).join("·")], formatNumber(c)];
}

/** What an update's steps did to one classifier. */
function linesOf(shown: Moment, before: State, steps: Step[]): Line[] {
  const { request, rows, state } = shown;
  const { bias, batch } = withDefaults(request);
  const [{ classifier, row, c }] = steps;
  const i = rowNumber(rows, row);
  const digits = rows.classes.length > 2 || before.w?.length !== 2 ? 4 : 6;
  const vector = (values: number[]) => formatVector(values, digits);
  const both = <T,>(read: (state: State) => T) => [before, state].map(read);
  const [oldAlpha, alpha] = both((each) => alphaOf(each)?.[classifier]);
  const name = ofClass(shown, "w", classifier);
  const lines: Line[] = [];

  if (oldAlpha && alpha && batch) {
    const all = vectorOfAlpha(shown, classifier);
    lines.push([[`α_i ← α_i + c_i y_i,  i ∈ M;  ${all}`], vector(alpha)]);
  } else if (oldAlpha && alpha) {
    const change = `${formatNumber(oldAlpha[i - 1])} ${formatTerm(c * signFor(rows, classifier, row))}`;
    lines.push([[`${alphaName(shown, classifier, i)} ← ${change}`], formatNumber(alpha[i - 1])]);
  } else if (state.w && !spellsVectors(shown)) {
    const change = batch
      ? `+ Σ_M c_i ${inputName(shown, "i")}`
      : `${formatTerm(c)}·${inputName(shown, i)}`;
    lines.push([[`${name} ← ${name} ${change}`]]);
  } else if (state.w) {
    const [oldW, w] = both((each) => perClassifier(each.w ?? [])[classifier]);
    const inputs = steps.map((step) => featuresOf(shown).of(rows.x[step.row]));
    const total = w.map((_, j) => sum(steps, (step, n) => step.c * inputs[n][j]));
    // A long row has just been written out above, and the old weights are in the table.
    const isLong = w.length > (rows.classes.length > 2 ? 2 : 3);
    const x = isLong ? inputName(shown, i) : vector(inputs[0]);
    const change = batch ? `+ ${vector(total)}` : `${formatTerm(c)}·${x}`;
    lines.push([[`${name} ← ${isLong ? name : vector(oldW)} ${change}`], vector(w)]);
  }
  if (bias) {
    const [oldB, b] = both((each) => formatNumber([each.b ?? 0].flat()[classifier]));
    const change = formatTerm(sum(steps, (step) => step.c));
    lines.push([[`${ofClass(shown, "b", classifier)} ← ${oldB} ${change}`], b]);
  }
  return lines;
}

export function UpdateLines({ shown, before }: { shown: Moment; before: State }) {
  const moved = [...group(stepsOf(shown.state), ({ classifier }) => classifier).values()];
  const lines = moved.slice(0, MOST_CLASSIFIERS).flatMap((steps) => linesOf(shown, before, steps));
  if (moved.length === 1) lines.unshift(coefficientLine(shown, before, moved[0]));
  return (
    <Working label={t("update")}>
      {lines.map(([sides, result], i) => (
        <div key={i}>
          <Equation sides={sides} result={result} />
        </div>
      ))}
      {moved.length > MOST_CLASSIFIERS && (
        <p class="note">{t("moreClasses", { n: moved.length - MOST_CLASSIFIERS })}</p>
      )}
    </Working>
  );
}
