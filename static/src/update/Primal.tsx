import type { ComponentChildren } from "preact";
import { ClassMark } from "../plot/ClassMark";
import { focusOf, type Moment } from "../run/moment";
import { classifierOf, predictedClass, scoreRow, weightsOf } from "../run/score";
import { moment } from "../run/session";
import { signOf } from "../scene/points";
import type { Line } from "../scene/scene";
import { Formula } from "../ui/Formula";
import { formatFactor, formatNumber, formatSign, formatTerm, formatVector } from "../ui/format";
import { t } from "./messages";
import { Neuron } from "./Neuron";
import { Pseudocode } from "./Pseudocode";

/** One labelled line of a worked update. Put these in a `<dl class="working">`. */
export function Working({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

/** The test of one point, with the numbers that went into it. */
export interface Test {
  row: number;
  x: number[];
  y: number;
  line: Line;
  score: number;
  /** ±1, or 0 where a score of 0 is a mistake for either class. */
  predicted: number;
}

function testOf(shown: Moment): Test | null {
  const row = focusOf(shown);
  const classifier = classifierOf(shown, shown.before ?? shown.state);
  if (row === undefined || !classifier?.line) return null;
  const { rows, request } = shown;
  const score = scoreRow(classifier, rows, row);
  const undecided = score === 0 && (request.zero ?? "mistake") === "mistake";
  const predicted = undecided ? 0 : signOf(predictedClass(score, request));
  return { row, x: rows.x[row], y: signOf(rows.y[row]), line: classifier.line, score, predicted };
}

function TestLines({ shown, test }: { shown: Moment; test: Test }) {
  const { row, x, y, line, score, predicted } = test;
  const failed = !!shown.before;
  const i = row + 1;
  const products = line.w.map((w, j) => `${formatFactor(w)}·${formatFactor(x[j])}`);
  const sum = `${products.length > 3 ? `w·x_${i}` : products.join(" + ")} ${formatTerm(line.b)}`;
  const { zero = "mistake", margin } = shown.request;
  const bound = formatNumber(margin ?? 0);
  const [rule, numbers, outcome] =
    zero === "mistake" || margin
      ? [
          `y_${i}(w·x_${i} + b)`,
          `${formatSign(y)}·(${sum})`,
          `${formatNumber(y * score)} ${failed ? "≤" : ">"} ${bound}`,
        ]
      : [
          `ŷ = sign(w·x_${i} + b)`,
          `sign(${sum})`,
          `${formatSign(predicted)} ${failed ? "≠" : "="} y_${i}`,
        ];
  return (
    <Working label={t("test")}>
      <Formula text={rule} /> <Formula text={`= ${numbers}`} /> <Formula text={`= ${outcome}`} />{" "}
      <span class={failed ? "verdict bad" : "verdict good"}>
        {t(failed ? "mistake" : "correct")}
      </span>
    </Working>
  );
}

function UpdateLines({ shown, test, after }: { shown: Moment; test: Test; after: Line }) {
  const { learning_rate = 1, step, bias = true } = shown.request;
  const factor = formatFactor(step === "error" ? 2 * test.y : test.y);
  const change = `${formatNumber(learning_rate)}·${factor}`;
  return (
    <Working label={t("update")}>
      <div>
        <Formula text={`w ← ${formatVector(test.line.w)} + ${change}·${formatVector(test.x)}`} />{" "}
        <b>
          <Formula text={`= ${formatVector(after.w)}`} />
        </b>
      </div>
      {bias && (
        <div>
          <Formula text={`b ← ${formatNumber(test.line.b)} + ${change}`} />{" "}
          <b>
            <Formula text={`= ${formatNumber(after.b)}`} />
          </b>
        </div>
      )}
    </Working>
  );
}

function remark({ run, ended, state }: Moment): string {
  const { result } = run;
  if (!ended || !result || result.stopped_by === "order") return state.update ? "" : t("pressPlay");
  if (result.status === "not_separable") {
    const reason = t(run.request.bias === false ? "notThroughOrigin" : "notSeparable");
    return result.cycle ? `${reason} ${t("cycle", { ...result.cycle })}` : reason;
  }
  return t(result.status);
}

function Summary({ shown }: { shown: Moment }) {
  const line = weightsOf(shown.state);
  const planar = classifierOf(shown, shown.state)?.line;
  return (
    <>
      {line && (
        <Working label={t("weights")}>
          <Formula text={`w = ${formatVector(line.w)},`} />{" "}
          <Formula text={`b = ${formatNumber(line.b)}`} />
        </Working>
      )}
      {planar?.w.length === 2 && planar.w.some(Boolean) && (
        <Working label={t("line")}>
          <Formula
            text={`${formatNumber(planar.w[0])} x^(1) ${formatTerm(planar.w[1])} x^(2) ${formatTerm(planar.b)} = 0`}
          />
        </Working>
      )}
      <dd class="remark">{remark(shown)}</dd>
      {planar && (
        <dd class="legend">
          <span>
            <i class="ring" />
            {t("ringed")}
          </span>
          <span>
            <i class="side positive" />
            <Formula text="w·x + b > 0" />
          </span>
          <span>
            <i class="side" />
            <Formula text="< 0" />
          </span>
        </dd>
      )}
    </>
  );
}

/** The primal update in the book's notation, with the numbers filled in. */
export function Primal() {
  const shown = moment.value;
  if (!shown) return null;
  const test = testOf(shown);
  const after = weightsOf(shown.state);
  const line = test?.line ?? after;
  return (
    <>
      <dl class="working">
        {test && after ? (
          <>
            <Working label={t("point")}>
              <Formula
                text={`x_${test.row + 1} = ${formatVector(test.x)},  y_${test.row + 1} = `}
              />
              <ClassMark classes={shown.rows.classes} position={shown.rows.y[test.row]} mapping />
            </Working>
            <TestLines shown={shown} test={test} />
            {shown.before ? (
              <UpdateLines shown={shown} test={test} after={after} />
            ) : (
              <Working label={t("update")}>{t("unchanged")}</Working>
            )}
          </>
        ) : (
          <Summary shown={shown} />
        )}
      </dl>
      <div class="mechanism">
        <Pseudocode shown={shown} />
        {line && line.w.length <= 3 && <Neuron line={line} test={test} bias={shown.request.bias} />}
      </div>
    </>
  );
}
