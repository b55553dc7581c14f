// The columns of the iteration table, which depend on the variant.

import type { ComponentChildren } from "preact";
import { say } from "../../api/language";
import { ruleOf } from "../../api/rules/rules";
import { ClassMark } from "../../drawing/ClassMark";

import { isDual, perClassifier } from "../../maths/alpha";
import { norm } from "../../maths/score";
import type { Moment } from "../../state/run/moment";
import { coefficientVaries } from "../../state/run/steps";

import type { State } from "../../state/run/timeline";
import { Formula } from "../../ui/Formula";
import { formatNumber, formatVector } from "../../ui/format";
import { t } from "../messages";
import { isJoint, MOST_SPELLED_WEIGHTS } from "../update/notation";

interface Column {
  head: ComponentChildren;
  cell(state: State): ComponentChildren;
}

/** Where a table is too wide, its numbers first share columns; then s and c give way, then w and b. */
const [STACKED, NO_STEP, NO_WEIGHTS] = [1, 2, 3];
export const TIGHTEST = NO_WEIGHTS;
const NOTHING = "—";

function usedRows({ index, update }: State) {
  if (update === 0 || index === undefined) return NOTHING;
  const rows = [...new Set([index].flat())];
  if (rows.length > 3) return t("several", { n: rows.length });
  return <Formula text={rows.map((row) => `x_${row + 1}`).join(", ")} />;
}

/** How many rows `predict` gets wrong. The kept model's counts have its colour. */
function count(
  name: Parameters<typeof t>[0],
  column: `${"kept_" | ""}${"train" | "test"}_errors`,
): Column {
  const tone = column.startsWith("kept") ? "kept" : undefined;
  return {
    head: <span class={tone}>{t(name)}</span>,
    cell: (state) => <span class={tone}>{state[column]}</span>,
  };
}

/** Columns as one, each on a line of its own. */
function stacked(columns: Column[]): Column[] {
  if (columns.length < 2) return columns;
  const lines = (parts: ComponentChildren[]) => (
    <div class="stacked">
      {parts.map((part, i) => (
        <div key={i}>{part}</div>
      ))}
    </div>
  );
  const cell = (state: State) => lines(columns.map((column) => column.cell(state)));
  return [{ head: lines(columns.map(({ head }) => head)), cell }];
}

const present = <T,>(...items: (T | false)[]): T[] => items.filter((item): item is T => !!item);

export function columnsOf(moment: Moment, squeeze: number): Column[] {
  const { rows, request, state: shown } = moment;
  const { classes } = rows;
  const isMany = classes.length > 2;
  const [hasKept, hasTest] = [shown.kept_errors != null, shown.test_errors != null];
  const hasMoreCounts = hasKept || hasTest;
  const isCrowded = isMany || hasMoreCounts || coefficientVaries(request);
  // α is not traced, and c is what changed it.
  const hasCoefficient = coefficientVaries(request) || isDual(request);
  // Something must give way, and one class's weights say the least. A batch has no one class.
  const hasWeights = squeeze < NO_WEIGHTS && !(isMany && (hasMoreCounts || request.batch));
  const digits = isCrowded || shown.w?.length !== 2 ? 4 : 6;

  /** With many classes, a row shows the one classifier that its update was for. */
  const weights = (symbol: string, text: (state: State, k: number) => string): Column => ({
    head: <Formula text={isMany && symbol.length === 1 ? `${symbol}_k` : symbol} />,
    cell(state) {
      const k = isMany ? state.class : 0;
      return typeof k === "number" ? text(state, k) : NOTHING;
    },
  });
  const mark = (k: State["rival"]) =>
    typeof k === "number" ? <ClassMark classes={classes} position={k} /> : NOTHING;
  const traced = (symbol: string, column: "score" | "coefficient"): Column => ({
    head: (
      <span title={t(column)}>
        <Formula text={symbol} />
      </span>
    ),
    cell: ({ [column]: value }) =>
      typeof value === "number" ? formatNumber(value, 3, 4) : NOTHING,
  });
  const width = perClassifier(shown.w ?? [])[0].length;
  // Beside more columns, the first two weights of several would not fit, and would say little.
  const isSpelled = width <= (isCrowded ? 2 : MOST_SPELLED_WEIGHTS);
  const length = ({ w }: State, k: number) => formatNumber(norm(perClassifier(w ?? [])[k]), 4);
  const spelled = ({ w }: State, k: number) =>
    formatVector(perClassifier(w ?? [])[k], digits, width > 3 ? 2 : 3);
  const isOneClass = isMany && !request.batch;
  const names = present<Column>(
    { head: isCrowded ? t("shortPoint") : say(ruleOf(request).point), cell: usedRows },
    isOneClass && { head: <Formula text="k" />, cell: (state) => mark(state.class) },
    isOneClass && isJoint(moment) && { head: t("rival"), cell: (state) => mark(state.rival) },
  );
  // A batch has many steps, and four counts leave no room.
  const hasStep = squeeze < NO_STEP && !request.batch && !(hasKept && hasTest);
  const step = present(
    hasStep && traced(isJoint(moment) ? "Δs" : "s", "score"),
    hasStep && hasCoefficient && traced("c", "coefficient"),
  );
  const after = present(
    hasWeights && !isSpelled && weights(isMany ? "|w_k|" : "|w|", length),
    hasWeights && width > 0 && isSpelled && weights("w", spelled),
    hasWeights && weights("b", ({ b = 0 }, k) => formatNumber([b].flat()[k], digits)),
  );
  const counts = present<Column>(
    isCrowded
      ? count("wrong", "train_errors")
      : { head: t("bookColumn"), cell: ({ errors }) => errors },
    hasTest && count("testColumn", "test_errors"),
    hasKept && count("keptColumn", "kept_train_errors"),
    hasKept && hasTest && count("keptTestColumn", "kept_test_errors"),
  );
  const numbers = [step, after].flatMap((pair) => (squeeze < STACKED ? pair : stacked(pair)));
  return [names, numbers, counts].flat();
}
