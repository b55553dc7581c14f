import { group, sum } from "d3-array";
import { withDefaults } from "../../api/options";
import { alphaOf, perClassifier, picksOf, stepSize } from "../../maths/alpha";
import { featuresOf } from "../../maths/features";
import { signFor } from "../../maths/rows";
import { type Moment, rowNumber } from "../../state/run/moment";
import type { State } from "../../state/run/timeline";
import { rateAfter } from "../../state/scene/rates";
import { formatFactor, formatNumber, formatVector } from "../../ui/format";
import { t } from "./messages";
import { alphaName, inputName, ofClass, spellsVectors, vectorOfAlpha } from "./notation";
import { Equation, Working } from "./Working";

/** A batch may move every class; only so many are worked out. */
const MOST_CLASSIFIERS = 2;

type Line = [assignment: string, result?: string];

/** What an update did to one classifier, with the rows that it used. */
function linesOf(shown: Moment, before: State, classifier: number, used: number[]): Line[] {
  const { request, rows, state } = shown;
  const { step, bias, batch } = withDefaults(request);
  const learning_rate = rateAfter(request, before.update);
  const rate = formatNumber(learning_rate);
  const size = formatNumber(stepSize({ ...request, learning_rate }));
  const sign = (row: number) => (step === "error" ? 2 : 1) * signFor(rows, classifier, row);
  const digits = rows.classes.length > 2 || before.w?.length !== 2 ? 4 : 6;
  const vector = (values: number[]) => formatVector(values, digits);
  const both = <T,>(read: (state: State) => T) => [before, state].map(read);
  const [oldAlpha, alpha] = both((each) => alphaOf(each)?.[classifier]);
  const lines: Line[] = [];

  if (oldAlpha && alpha) {
    const i = rowNumber(rows, used[0]);
    const name = vectorOfAlpha(shown, classifier);
    lines.push(
      batch
        ? [`α_i ← α_i + ${size},  i ∈ M;  ${name}`, vector(alpha)]
        : [
            `${alphaName(shown, classifier, i)} ← ${formatNumber(oldAlpha[i - 1])} + ${size}`,
            formatNumber(alpha[i - 1]),
          ],
    );
  } else if (state.w && !spellsVectors(shown)) {
    const name = ofClass(shown, "w", classifier);
    const signs = rows.classes.length > 2 ? "±" : "y_i ";
    const change = batch
      ? `${size}·Σ_M ${signs}${inputName(shown, "i")}`
      : `${rate}·${formatFactor(sign(used[0]))}·${inputName(shown, rowNumber(rows, used[0]))}`;
    lines.push([`${name} ← ${name} + ${change}`]);
  } else if (state.w) {
    const [oldW, w] = both((each) => perClassifier(each.w ?? [])[classifier]);
    const inputs = used.map((row) => featuresOf(shown).of(rows.x[row]));
    const total = w.map((_, j) => sum(inputs, (x, n) => sign(used[n]) * x[j]));
    // A long row has just been written out above, and the old weights are in the table.
    const isLong = w.length > (rows.classes.length > 2 ? 2 : 3);
    const x = isLong ? inputName(shown, rowNumber(rows, used[0])) : vector(inputs[0]);
    const change = batch ? vector(total) : `${formatFactor(sign(used[0]))}·${x}`;
    const name = ofClass(shown, "w", classifier);
    lines.push([`${name} ← ${isLong ? name : vector(oldW)} + ${rate}·${change}`, vector(w)]);
  }
  if (bias) {
    const [oldB, b] = both((each) => formatNumber([each.b ?? 0].flat()[classifier]));
    const change = `${rate}·${formatFactor(sum(used, sign))}`;
    lines.push([`${ofClass(shown, "b", classifier)} ← ${oldB} + ${change}`, b]);
  }
  return lines;
}

export function UpdateLines({ shown, before }: { shown: Moment; before: State }) {
  const moved = [...group(picksOf(shown.state), ([classifier]) => classifier)];
  const lines = moved.slice(0, MOST_CLASSIFIERS).flatMap(([classifier, picks]) => {
    const used = picks.map(([, row]) => row);
    return linesOf(shown, before, classifier, used);
  });
  return (
    <Working label={t("update")}>
      {lines.map(([assignment, result], i) => (
        <div key={i}>
          <Equation sides={[assignment]} result={result} />
        </div>
      ))}
      {moved.length > MOST_CLASSIFIERS && (
        <p class="note">{t("moreClasses", { n: moved.length - MOST_CLASSIFIERS })}</p>
      )}
    </Working>
  );
}
