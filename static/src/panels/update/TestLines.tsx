import { withDefaults } from "../../api/options";
import { ruleOf } from "../../api/rules/rules";
import { ClassMark } from "../../drawing/ClassMark";
import { featuresOf } from "../../maths/features";
import { hovering } from "../../state/hovering";
import { type Moment, rowNumber } from "../../state/run/moment";
import { hovered } from "../../state/scene/scene";
import { Formula } from "../../ui/Formula";
import {
  formatFactor,
  formatNumber,
  formatSign,
  formatTerm,
  formatVector,
  superscript,
} from "../../ui/format";
import { t } from "./messages";
import { inputName, isJoint, letters, ofClass, productName, spellsVectors } from "./notation";
import type { Test } from "./test";
import { Equation, Working } from "./Working";

const MOST_PRODUCTS = 3;
const MOST_LISTED = 8;
const MOST_SCORES = 6;

export function PointLine({ shown, row }: { shown: Moment; row: number }) {
  const { rows } = shown;
  const [i, features] = [rowNumber(rows, row), featuresOf(shown)];
  const isSpelled = spellsVectors(shown);
  // Extra features can make φ(x) long where x itself is short.
  const x = rows.x[row];
  const values =
    isSpelled || x.length <= 3 ? ` = ${formatVector(x)}` : ` ∈ ℝ${superscript(x.length)}`;
  return (
    <Working label={t("point")}>
      <span class={hovered.value === row ? "lit" : ""} {...hovering(row)}>
        <Formula text={`x_${i}${values},`} />{" "}
        <span class="unbroken">
          <Formula text={`y_${i} = `} />
          <ClassMark classes={rows.classes} position={rows.y[row]} mapping />
        </span>
      </span>{" "}
      {isSpelled && !features.plain && (
        <Formula text={`φ(x_${i}) = ${formatVector(features.of(x), 4)}`} />
      )}
    </Working>
  );
}

/** The rows that a batch update sums over. */
export function BatchLine({ shown, used }: { shown: Moment; used: number[] }) {
  const distinct = [...new Set(used)];
  const names = distinct.slice(0, MOST_LISTED).map((row) => `x_${rowNumber(shown.rows, row)}`);
  if (distinct.length > MOST_LISTED) names.push("…");
  return (
    <Working label={t("points")}>
      <Formula text={`M = {${names.join(", ")}}`} />{" "}
      {ruleOf(shown.request).mistakeDriven && (
        <span class="verdict bad">{t("failing", { n: distinct.length })}</span>
      )}
    </Working>
  );
}

/** One classifier's test, as the sides of an equation. */
function signTest(shown: Moment, test: Test): string[] {
  const { terms, b, isDual, classifier, y, score, lead, predicted } = test;
  const i = rowNumber(shown.rows, test.row);
  const [w, bias] = ["w", "b"].map((symbol) => ofClass(shown, symbol, classifier));
  const product = isDual
    ? `Σ α_j y_j ${productName(shown, "j", i)}`
    : `${w}·${inputName(shown, i)}`;
  const products = terms.map(
    ({ weight, input }) => `${formatFactor(weight)}·${formatFactor(input)}`,
  );
  const isShort = terms.length > 0 && terms.length <= MOST_PRODUCTS;
  const sum = `${isShort ? products.join(" + ") : formatNumber(score - b)} ${formatTerm(b)}`;
  const tested = {
    label: letters(shown, i).y,
    y: formatSign(y),
    formula: `${product} + ${bias}`,
    sum,
    s: formatNumber(score),
    agreement: formatNumber(lead),
    margin: barOf(shown),
    predicted: formatSign(predicted),
    updates: !!shown.before,
  };
  return ruleOf(shown.request).worked(tested, withDefaults(shown.request));
}

const barOf = ({ request }: Moment) => formatNumber(request.margin ?? 0);

/** How far the point's own class is ahead of its rival. */
function leadTest(shown: Moment, test: Test, rival: number): string[] {
  const { scores, classifier, score, lead } = test;
  const relation = shown.before ? "≤" : lead === 0 ? "≥" : ">";
  return [
    `${ofClass(shown, "s", classifier)} − ${ofClass(shown, "s", rival)}`,
    `${formatNumber(score)} − ${formatFactor(scores[rival])}`,
    `${formatNumber(lead)} ${relation} ${barOf(shown)}`,
  ];
}

export function TestLines({ shown, test }: { shown: Moment; test: Test }) {
  const { before, rows } = shown;
  const { scores, classifier, rival, y, lead, predicted } = test;
  const isMany = scores.length > 1;
  const { mistakeDriven } = ruleOf(shown.request);
  const fails = mistakeDriven ? !!before : predicted !== y;
  const verdict = !fails ? "correct" : lead > 0 ? "withinMargin" : "mistake";
  const mark = (position: number) => <ClassMark classes={rows.classes} position={position} />;
  return (
    <>
      {isMany && scores.length <= MOST_SCORES && (
        <Working label={t("scores")}>
          <Formula text={`s = ${formatVector(scores, 3, MOST_SCORES)}`} />
        </Working>
      )}
      <Working label={t(mistakeDriven ? "test" : "score")}>
        {isMany && (
          <div class="contest">
            {mark(classifier)} {t("against")} {rival === undefined ? t("rest") : mark(rival)}
            {!isJoint(shown) && <Formula text={`,  y = ${formatSign(y)}`} />}
          </div>
        )}
        <Equation
          sides={rival === undefined ? signTest(shown, test) : leadTest(shown, test, rival)}
        />
        <span class={fails ? "verdict bad" : "verdict good"}>{t(verdict)}</span>
      </Working>
    </>
  );
}
