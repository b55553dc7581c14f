// The columns of the iteration table, which depend on the variant.
import type { ComponentChildren } from "preact";
import { withDefaults } from "../../api/options";
import { ClassMark } from "../../drawing/ClassMark";
import { isDual, perClassifier, picksOf } from "../../maths/alpha";
import { norm } from "../../maths/score";
import type { Moment } from "../../state/run/moment";
import { alphaAt } from "../../state/run/shown";
import type { State } from "../../state/run/timeline";
import { rateAfter, rateVaries } from "../../state/scene/rates";
import { Formula } from "../../ui/Formula";
import { formatNumber, formatVector } from "../../ui/format";
import { t } from "../messages";
import { MOST_SPELLED_WEIGHTS } from "../update/notation";

interface Column {
  head: ComponentChildren;
  cell(state: State): ComponentChildren;
}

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

export function columnsOf({ run, rows, request, state: shown }: Moment): Column[] {
  const { classes } = rows;
  const isMany = classes.length > 2;
  const [hasKept, hasTest] = [shown.kept_errors != null, shown.test_errors != null];
  const hasMoreCounts = hasKept || hasTest;
  const isCrowded = isMany || hasMoreCounts || rateVaries(request);
  // Something must give way, and one class's weights say the least. A batch has no one class.
  const hasWeights = !(isMany && (hasMoreCounts || request.batch));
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
  const usedAlpha = (state: State, k: number) => {
    const [[, row] = []] = picksOf(state);
    if (row === undefined) return NOTHING;
    const value = alphaAt(run, state.update)?.[k][row];
    return value === undefined ? "…" : formatNumber(value, digits);
  };
  const width = perClassifier(shown.w ?? [])[0].length;
  // Beside more columns, the first two weights of several would not fit, and would say little.
  const isSpelled = width <= (isCrowded ? 2 : MOST_SPELLED_WEIGHTS);
  const length = ({ w }: State, k: number) => formatNumber(norm(perClassifier(w ?? [])[k]), 4);
  const spelled = ({ w }: State, k: number) =>
    formatVector(perClassifier(w ?? [])[k], digits, width > 3 ? 2 : 3);
  const isOneClass = isMany && !request.batch;
  const columns: (Column | false)[] = [
    { head: t(isCrowded ? "shortPoint" : "point"), cell: usedRows },
    isOneClass && { head: <Formula text="k" />, cell: (state) => mark(state.class) },
    isOneClass &&
      withDefaults(request).multiclass === "joint" && {
        head: t("rival"),
        cell: (state) => mark(state.rival),
      },
    rateVaries(request) && {
      head: <Formula text="η" />,
      cell: ({ update }) => (update ? formatNumber(rateAfter(request, update - 1), 3) : NOTHING),
    },
    isDual(request) && !request.batch && !run.isLarge && weights("α_i", usedAlpha),
    hasWeights && !isSpelled && weights(isMany ? "|w_k|" : "|w|", length),
    hasWeights && width > 0 && isSpelled && weights("w", spelled),
    hasWeights && weights("b", ({ b = 0 }, k) => formatNumber([b].flat()[k], digits)),
    !isCrowded && { head: t("bookColumn"), cell: ({ errors }) => errors },
    isCrowded && count("wrong", "train_errors"),
    hasTest && count("testColumn", "test_errors"),
    hasKept && count("keptColumn", "kept_train_errors"),
    hasKept && hasTest && count("keptTestColumn", "kept_test_errors"),
  ];
  return columns.filter((column) => !!column);
}
