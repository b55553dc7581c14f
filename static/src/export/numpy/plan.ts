import type { Request, Result } from "../../api/types";
import { isDual } from "../../run/alpha";
import { stretchesOf } from "../../scene/rates";
import type { Rows } from "../rows";

/** Products of whole numbers this small cannot overflow NumPy's integers. */
const LARGEST_PLAIN = 255;
/** Past this many rows, a Gram matrix of fractions takes minutes. */
const MOST_GRAM_ROWS = 300;

/** Every choice that shapes the script, settled once. */
export function planOf(request: Request, result: Result, rows: Rows) {
  const { data, init = "zeros", kernel, order = "cyclic" } = request;
  const exact = result.arithmetic === "exact";
  const idle = result.updates === 0 && result.status !== "converged";
  const keep = idle || request.max_epochs === 0 ? "last" : (request.keep ?? "last");
  const given = [
    stretchesOf(request).map(({ learning_rate }) => learning_rate),
    rows.train.x,
    rows.test?.x ?? [],
    typeof init === "string" ? [] : [init.w, init.b ?? 0],
  ];
  const whole =
    !(kernel || data.divide_by || init === "random" || keep === "averaged") &&
    given.flat(3).every((value) => Number.isInteger(value) && Math.abs(value) <= LARGEST_PLAIN);
  // In floats, α·Gram rounds differently from w·x, so there α is kept beside w.
  const gram = !!kernel || (isDual(request) && exact && rows.rows <= MOST_GRAM_ROWS);
  const mode = rows.classes.length === 2 ? "binary" : (request.multiclass ?? "joint");
  // A run that the server ended for a reason of its own is cut at the same place.
  const cut = result.status !== "converged" && !Array.isArray(order);
  const betweenPasses = result.status === "not_separable" || result.stopped_by === "max_epochs";
  const byEpochs = cut && result.epochs !== null && (betweenPasses || idle);
  return {
    request,
    result,
    rows,
    init,
    order,
    keep,
    mode,
    gram,
    isDual: isDual(request),
    numbers: exact ? (whole ? "int" : "fraction") : "float",
    bias: request.bias ?? true,
    zero: request.zero ?? "mistake",
    hasPasses: result.epochs !== null,
    maxEpochs: byEpochs ? (idle ? 0 : result.epochs) : (request.max_epochs ?? null),
    maxUpdates: cut && !byEpochs ? result.updates : null,
    /** The names of the weights, and of the rows that they multiply. */
    w: gram ? (mode === "binary" ? "alpha" : "A") : "w",
    x: gram ? "G" : "X",
  } as const;
}

export type Plan = ReturnType<typeof planOf>;
