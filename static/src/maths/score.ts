// The page's one scoring rule. Shading, rings, tooltips and formulas all go through this file.
import type { Model, Request } from "../api/types";
import type { Moment, Rows } from "../state/run/moment";
import type { State } from "../state/run/timeline";
import { signOf } from "../state/scene/points";
import type { Line } from "../state/scene/scene";
import { alphaOf, perClassifier } from "./alpha";
import { dot, featuresOf, kernelOf } from "./features";
import { type Count, election } from "./votes";

/** The weights of a two-class linear state; null for kernels and for more classes. */
export function weightsOf({ w, b }: Pick<State, "w" | "b">): Line | null {
  return w && typeof b === "number" ? { w: w as number[], b } : null;
}

export const norm = (vector: number[]): number => Math.hypot(...vector);

export const scoreLine = ({ w, b }: Line, x: number[]): number => dot(w, x) + b;

/** A state, as something that scores points given in the data's own coordinates. */
export interface Classifier {
  /** Positive on the side of +1. With more classes, the best class's score. */
  score(x: number[]): number;
  /** One score with two classes, else one for each class. In a huge vote only the winner is exact. */
  scores(x: number[]): number[];
  /** About how many products one point's scores take. */
  cost: number;
  /** The position in `classes` that the point is given. */
  predict(x: number[]): number;
  /** The boundary, if it is flat in the data's own coordinates. Its `w` may be all zero. */
  line: Line | null;
  /** Whether every score is linear in the data's own coordinates. */
  flat: boolean;
  /** Whether every score is 0 everywhere, so that no class has a claim yet. */
  blank: boolean;
  ties: State["ties"];
  /** A stand-in for tracing outlines, where scoring every pixel exactly would stall the page. */
  sketch?: Classifier;
}

export const predictedClass = (score: number, { zero }: Request): number =>
  score > 0 || (score === 0 && zero !== "negative") ? 1 : 0;

/** A row's y as a classifier sees it: +1 for its own class, or with two classes, for the second. */
export const signFor = ({ classes, y }: Rows, classifier: number, row: number): number =>
  y[row] === (classes.length === 2 ? 1 : classifier) ? 1 : -1;

type Scorer = Pick<Classifier, "scores" | "cost">;

function linearScorer(moment: Moment, weights: number[][], biases: number[]): Scorer | null {
  const features = featuresOf(moment);
  if (weights[0].length !== features.of(moment.rows.x[0]).length) return null;
  // `dot` meets arrays of every kind, which makes it slow for many classes and features.
  const packed = weights.map((w) => Float64Array.from(w));
  const x = new Float64Array(weights[0].length);
  return {
    cost: weights.length,
    scores(point) {
      const values = features.of(point);
      for (let j = 0; j < x.length; j++) x[j] = values[j];
      return packed.map((w, k) => {
        let sum = 0;
        for (let j = 0; j < w.length; j++) sum += w[j] * x[j];
        return sum + biases[k];
      });
    },
  };
}

function kernelScorer(moment: Moment, alpha: number[][] | null, biases: number[]): Scorer | null {
  const { rows, request } = moment;
  if (rows.total || alpha?.[0].length !== rows.x.length) return null;
  const [features, kernel] = [featuresOf(moment), kernelOf(request)];
  const used = [...rows.x.keys()].filter((row) => alpha.some((own) => own[row]));
  const support = used.map((row) => features.of(rows.x[row]));
  const weights = alpha.map((own, k) => used.map((row) => own[row] * signFor(rows, k, row)));
  const values = used.map(() => 0.5);
  return {
    cost: used.length + weights.length,
    scores(point) {
      const x = features.of(point);
      for (let i = 0; i < support.length; i++) values[i] = kernel(support[i], x);
      return weights.map((w, k) => dot(w, values) + biases[k]);
    },
  };
}

/** Ties between classes go to the first. */
export function classifierFrom({ scores, cost }: Scorer, request: Request): Classifier {
  const predict = (x: number[]) => {
    const all = scores(x);
    return all.length === 1 ? predictedClass(all[0], request) : all.indexOf(Math.max(...all));
  };
  const score = (x: number[]) => Math.max(...scores(x));
  return { scores, cost, score, predict, line: null, flat: false, blank: false, ties: new Map() };
}

function votedClassifier(moment: Moment, { voters, support }: Model): Classifier | null {
  const { request, rows } = moment;
  if (!voters || (request.kernel && rows.total)) return null;
  const [features, kernel] = [featuresOf(moment), kernelOf(request)];
  const vectors = support?.map(features.of);
  function by({ tally, work }: Count): Classifier {
    const scores = (point: number[]) => {
      const x = features.of(point);
      const tallies = tally(vectors?.map((vector) => kernel(vector, x)) ?? x);
      return tallies.length === 2 ? [tallies[1] - tallies[0]] : tallies;
    };
    // A cost counts products of whole rows, and most rows that are drawn have three numbers.
    return classifierFrom({ scores, cost: work / 3 + (vectors?.length ?? 0) }, request);
  }
  const { full, poll, quick } = election(voters, predictedClass(0, request));
  return { ...by(quick), score: by(full).score, sketch: by(poll) };
}

function plainClassifier(moment: Moment, state: State): Classifier | null {
  const { request } = moment;
  const [biases, alpha] = [[state.b ?? 0].flat(), alphaOf(state)];
  const scorer = state.w
    ? linearScorer(moment, perClassifier(state.w), biases)
    : kernelScorer(moment, alpha, biases);
  if (!scorer) return null;
  const weights = weightsOf(state);
  const line = weights && featuresOf(moment).line(weights);
  const flat = !request.kernel && !request.data.extra_features?.length;
  const blank = ![biases, state.w ?? alpha].flat(3).some(Boolean);
  return { ...classifierFrom(scorer, request), line, flat, blank, ties: state.ties };
}

const built = new WeakMap<State, [Rows, Classifier]>();

/** Null where the page cannot score the state, because it lacks the rows. */
export function classifierOf(moment: Moment, state: State): Classifier | null {
  const { rows } = moment;
  const [builtFor, known] = built.get(state) ?? [];
  if (known && builtFor === rows) return known;
  if (!rows.x[0]) return null;
  const classifier = state.vote
    ? votedClassifier(moment, state.vote)
    : plainClassifier(moment, state);
  if (classifier) built.set(state, [rows, classifier]);
  return classifier;
}

/** A training row's score: exactly 0 where the trainer found it on the boundary of two classes. */
export function scoreRow(classifier: Classifier, rows: Rows, row: number): number {
  return classifier.ties.has(row) && rows.classes.length === 2 ? 0 : classifier.score(rows.x[row]);
}

export function isMistake(classifier: Classifier, rows: Rows, row: number, request: Request) {
  const tie = classifier.ties.get(row);
  if (tie !== undefined) return tie;
  if (rows.classes.length > 2) return classifier.predict(rows.x[row]) !== rows.y[row];
  const [score] = classifier.scores(rows.x[row]);
  if (score === 0 && (request.zero ?? "mistake") === "mistake") return true;
  return score === 0 ? predictedClass(0, request) !== rows.y[row] : signOf(rows.y[row]) * score < 0;
}

/** Whether the row fails the run's test, which a margin and one-vs-rest make stricter. */
export function needsUpdate(classifier: Classifier, rows: Rows, row: number, request: Request) {
  const { margin, multiclass, zero = "mistake" } = request;
  const isJoint = rows.classes.length > 2 && multiclass !== "one-vs-rest";
  if (margin == null && (isJoint || rows.classes.length === 2)) {
    return isMistake(classifier, rows, row, request);
  }
  const scores = classifier.scores(rows.x[row]);
  const own = rows.y[row];
  if (isJoint) return scores[own] - Math.max(...scores.toSpliced(own, 1)) <= (margin ?? 0);
  return scores.some((score, k) => {
    const sign = signFor(rows, k, row);
    if (margin != null || zero === "mistake") return sign * score <= (margin ?? 0);
    return signOf(predictedClass(score, request)) !== sign;
  });
}
