// The model that pocket, averaging or voting has kept by a step.
import { signOf } from "../scene/points";
import { alphaOf, perClassifier, picksOf, stepSize } from "./alpha";
import { dot, featuresOf, kernelOf } from "./features";
import type { Moment } from "./moment";
import { type Classifier, classifierFrom, classifierOf, predictedClass, signFor } from "./score";
import type { State, Timeline } from "./timeline";

/** Past this many updates, going over them all for each picture would stall the page. */
export const MOST_REPLAYED = 3000;

const histories = new WeakMap<Timeline, State[]>();

/** Every state from the start to this moment's. */
function historyOf({ run: { timeline, started }, state }: Moment): State[] | null {
  const isHeld = timeline?.start.update === 0 && timeline.last >= state.update;
  if (!isHeld || started?.trace_every !== 1 || state.update > MOST_REPLAYED) return null;
  const history = histories.get(timeline) ?? [];
  histories.set(timeline, history);
  while (history.length <= state.update) history.push(timeline.row(history.length));
  return history.slice(0, state.update + 1);
}

/** The run's answer, once its summary is on show. It includes the visits after the last update. */
export const answerOf = ({ ended, before, run }: Moment) =>
  ended && !before ? run.result : undefined;

/** The kept weights so far, as a state; null for votes, which have no single set of weights. */
export function keptState(moment: Moment): State | null {
  const { state, request } = moment;
  const kept = (values: Partial<State>): State => ({ update: 0, ties: new Map(), ...values });
  const model = answerOf(moment)?.model;
  if (request.keep === "voted") return null;
  if (model) return kept({ w: model.w ?? undefined, b: model.b, alpha: model.alpha });
  const b = state.kept_b ?? 0;
  if (state.kept_w) return kept({ w: state.kept_w, b });
  const alpha = request.keep === "pocket" ? pocketAlpha(moment) : averageAlpha(moment);
  return alpha ? kept({ alpha, b }) : null;
}

/** One state object for each pocketed update, so that its α is counted once. */
let pocketed: { run: Moment["run"]; state: State } | undefined;

function pocketAlpha({ run, state }: Moment): number[][] | null {
  const update = state.kept ?? 0;
  if (pocketed?.run !== run || pocketed.state.update !== update) {
    pocketed = { run, state: { update, ties: new Map() } };
  }
  return alphaOf(run, pocketed.state);
}

function averageAlpha(moment: Moment): number[][] | null {
  const history = historyOf(moment);
  if (!history) return null;
  const visits = Math.max(moment.state.visit ?? 1, 1);
  const alpha = [moment.state.b].flat().map(() => moment.rows.x.map(() => 0));
  for (const state of history) {
    const share = (visits - (state.visit ?? 1) + 1) / visits;
    for (const [k, row] of picksOf(state)) alpha[k][row] += share * stepSize(moment.request);
  }
  return alpha;
}

/** Gives a function of a point, which then gives one voter's scores after another's. */
function voterScores(moment: Moment, history: State[]) {
  const { rows, request } = moment;
  const biases = history.map(({ b = 0 }) => [b].flat());
  const sums = biases[0].map(() => 0);
  const scores = [...sums];
  if (!request.kernel) {
    const weights = history.map(({ w }) => perClassifier(w ?? []));
    return (x: number[]) => (voter: number) => {
      for (let k = 0; k < scores.length; k++) {
        scores[k] = dot(weights[voter][k], x) + biases[voter][k];
      }
      return scores;
    };
  }
  const [features, kernel, size] = [featuresOf(moment), kernelOf(request), stepSize(request)];
  const [support, picks] = [rows.x.map(features.of), history.map(picksOf)];
  return (x: number[]) => {
    const values: number[] = [];
    sums.fill(0);
    return (voter: number) => {
      for (const [k, row] of picks[voter]) {
        values[row] ??= kernel(support[row], x);
        sums[k] += size * signFor(rows, k, row) * values[row];
      }
      for (let k = 0; k < scores.length; k++) scores[k] = sums[k] + biases[voter][k];
      return scores;
    };
  };
}

/** The lead of +1 among linear voters. A picture asks millions of votes, so they lie in one array. */
function linearTally({ request }: Moment, history: State[], votes: number[]) {
  const packed = Float64Array.from(
    history.flatMap(({ w, b }) => [...(w as number[]), b as number]),
  );
  const width = packed.length / history.length - 1;
  const onBoundary = signOf(predictedClass(0, request));
  return (x: number[]) => {
    let lead = 0;
    for (let voter = 0, at = 0; at < packed.length; voter++) {
      let score = 0;
      for (let j = 0; j < width; j++) score += packed[at++] * x[j];
      score += packed[at++];
      lead += votes[voter] * (score === 0 ? onBoundary : 2 * Number(score > 0) - 1);
    }
    return [lead];
  };
}

function votedClassifier(moment: Moment): Classifier | null {
  const history = historyOf(moment);
  if (!history) return null;
  const { request, rows } = moment;
  const firstVisits = history.map(({ visit, update }) => (update ? (visit ?? 1) : 1));
  const votes =
    answerOf(moment)?.model.voters?.votes ??
    firstVisits.map((visit, i) => (firstVisits[i + 1] ?? visit + 1) - visit);
  const [features, cost] = [featuresOf(moment), history.length];
  if (!request.kernel && rows.classes.length === 2) {
    const lead = linearTally(moment, history, votes);
    return classifierFrom({ scores: (point) => lead(features.of(point)), cost }, request);
  }
  const scoresAt = voterScores(moment, history);
  const tally = (point: number[]) => {
    const scoresOf = scoresAt(features.of(point));
    const tallies = rows.classes.map(() => 0);
    for (let voter = 0; voter < history.length; voter++) {
      const scores = scoresOf(voter);
      const isBinary = scores.length === 1;
      const choice = isBinary
        ? predictedClass(scores[0], request)
        : scores.indexOf(Math.max(...scores));
      tallies[choice] += votes[voter];
    }
    return tallies.length === 2 ? [tallies[1] - tallies[0]] : tallies;
  };
  return classifierFrom({ scores: tally, cost }, request);
}

const built = new WeakMap<State, [boolean, Classifier]>();

/** Null where it would take more than `MOST_REPLAYED` updates, or rows that the page lacks. */
export function keptClassifier(moment: Moment): Classifier | null {
  const isAnswer = !!answerOf(moment);
  const [wasAnswer, known] = built.get(moment.state) ?? [];
  if (known && wasAnswer === isAnswer) return known;
  if (moment.request.kernel && moment.rows.x.length !== moment.run.started?.rows) return null;
  const state = keptState(moment);
  const classifier =
    moment.request.keep === "voted"
      ? votedClassifier(moment)
      : state && classifierOf(moment, state);
  if (classifier) built.set(moment.state, [isAnswer, classifier]);
  return classifier;
}
