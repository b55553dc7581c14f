// Compares an answer with the trainer's next update, and names the likely cause of a difference.
import { api } from "../api/http";
import type { Result } from "../api/types";
import type { Moment } from "../run/moment";
import { classifierOf, isMistake, scoreRow, weightsOf } from "../run/score";
import { signOf } from "../scene/points";
import type { Line } from "../scene/scene";
import { formatFactor, formatNumber, formatSign, formatVector } from "../ui/format";
import type { Cause } from "./messages";

export interface Answer extends Line {
  /** Null says that no point needs an update. */
  row: number | null;
}

export interface Finding {
  cause: Cause;
  values: Record<string, string | number>;
}

/** Answers are typed from numbers shown to six digits. */
const near = (a: number, b: number, size: number) => Math.abs(a - b) <= 2e-5 * size;

function mistakesOf(shown: Moment): number[] {
  const { rows, request, state } = shown;
  const classifier = classifierOf(shown, state);
  return [...rows.x.keys()].filter(
    (row) => classifier && isMistake(classifier, rows, row, request),
  );
}

function scoreOf(shown: Moment, row: number): number {
  const classifier = classifierOf(shown, shown.state);
  return classifier ? scoreRow(classifier, shown.rows, row) : 0;
}

/** The trainer's next update. In free order it is on the row wanted, if that is a mistake. */
export async function nextUpdate(shown: Moment, wanted: number | null): Promise<Answer> {
  const { request, state } = shown;
  const mistakes = mistakesOf(shown);
  const row = mistakes.find((mistake) => mistake === wanted) ?? mistakes[0];
  if (row === undefined) return { row: null, w: [], b: 0 };
  const { order } = request;
  const { trace, model } = await api<Result>("train", {
    ...request,
    order: Array.isArray(order) ? [...order.slice(0, state.update), row] : order,
    max_updates: state.update + 1,
    trace: true,
  });
  return { row: trace?.index.at(-1) as number, w: model.w as number[], b: model.b as number };
}

function pointCause(shown: Moment, given: number | null, right: number | null): [Cause, number] {
  if (given !== null && !mistakesOf(shown).includes(given)) {
    return [scoreOf(shown, given) === 0 ? "zeroPasses" : "notMistake", given];
  }
  const missed = right ?? 0;
  if (scoreOf(shown, missed) === 0) return ["zeroFails", missed];
  if (given === null) return ["notDone", missed];
  const restarts = shown.request.order === "first" || shown.state.update === 0;
  return [restarts ? "notFirst" : "notNext", given];
}

function weightCause({ request }: Moment, old: Line, given: Line, right: Line): Cause {
  const [from, to, typed] = [old, right, given].map(({ w, b }) => [...w, b]);
  const size = Math.max(...from.map(Math.abs), ...to.map(Math.abs));
  const last = from.length - 1;
  /** Whether the answer took these multiples of the right step, for w and for b. */
  const took = (ofW: number, ofB: number) =>
    typed.every((value, i) =>
      near(value, from[i] + (i < last ? ofW : ofB) * (to[i] - from[i]), size),
    );
  const tookAnywhere = (times: number) => took(times, times) || took(times, 1) || took(1, times);
  const hasW = right.w.every((value, i) => near(value, given.w[i], size));
  if (took(1, 1)) return "right";
  if (tookAnywhere(-1)) return "sign";
  if (took(1, 0)) return "forgotB";
  if (tookAnywhere(1 / (request.learning_rate ?? 1))) return "forgotRate";
  if (request.step === "error" && tookAnywhere(1 / 2)) return "forgotTwo";
  if (typed.every((value, i) => near(value, to[i] - from[i], size))) return "onlyStep";
  if (hasW) return request.bias === false ? "noBias" : "wrongB";
  return "wrongW";
}

/** The numbers that a message about a row may quote. */
export function describe(shown: Moment, row: number, right: Answer): Finding["values"] {
  const { rows, request, state } = shown;
  const old = weightsOf(state) ?? right;
  const y = signOf(rows.y[row]);
  const rate = (request.learning_rate ?? 1) * (request.step === "error" ? 2 : 1);
  const step = `${formatNumber(rate)}·${formatFactor(y)}`;
  const sumOfB = request.bias === false ? "" : `${formatNumber(old.b)} + ${step} = `;
  return {
    i: String(row + 1),
    last: String(Number(state.index) + 1),
    y: formatSign(y),
    rate: formatNumber(request.learning_rate ?? 1),
    agreement: formatNumber(y * scoreOf(shown, row)),
    w: `${formatVector(old.w)} + ${step}·${formatVector(rows.x[row])} = ${formatVector(right.w)}`,
    b: sumOfB + formatNumber(right.b),
  };
}

export function diagnose(shown: Moment, given: Answer, right: Answer): Finding {
  if (given.row !== right.row) {
    const [cause, row] = pointCause(shown, given.row, right.row);
    return { cause, values: describe(shown, row, right) };
  }
  if (right.row === null) return { cause: "done", values: { n: shown.state.update } };
  const cause = weightCause(shown, weightsOf(shown.state) ?? right, given, right);
  return { cause, values: describe(shown, right.row, right) };
}
