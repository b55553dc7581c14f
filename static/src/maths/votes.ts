// Counting a voted model's votes at a point. Everything here is a pure function of its arguments.
import { bisectRight, cumsum, range } from "d3-array";
import type { Model } from "../api/types";
import { perClassifier } from "./alpha";

type Voters = NonNullable<Model["voters"]>;

export interface Count {
  /** The votes for each class at a row of inputs: features, or a kernel's values. */
  tally(inputs: ArrayLike<number>): number[];
  /** The products that one tally takes. */
  work: number;
}

/** A vote that takes more products than this at each point is drawn from a poll. */
const POLL_WORK = 16_000;
const SMALLEST_POLL = 128;
/** A poll of n votes that gives a lead of this many √n is wrong less than once in 10⁷ (Hoeffding). */
const SURE_LEAD = 6;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * Counts `votes`, one entry for each voter. `onBoundary` is the class that a lone score of 0 gets.
 * A voter is held as its differences from the one before, which with a kernel are very few.
 */
export function countOf({ w, b }: Voters, votes: ArrayLike<number>, onBoundary: number): Count {
  const [first, ends, owners, places, changes, weights] = [
    perClassifier(w[0]),
    [],
    [],
    [],
    [],
    [],
  ] as [number[][], ...number[][]];
  const [classifiers, width] = [first.length, first[0].length];
  const latest = new Float64Array(classifiers * (width + 1));
  for (let voter = 0; voter < votes.length; voter++) {
    if (votes[voter] === 0) continue;
    const [own, bias] = [perClassifier(w[voter]), b[voter]];
    for (let k = 0, at = 0; k < classifiers; k++) {
      for (let j = 0; j <= width; j++, at++) {
        const value = j < width ? own[k][j] : typeof bias === "number" ? bias : bias[k];
        if (value === latest[at]) continue;
        owners.push(k);
        places.push(j);
        changes.push(value - latest[at]);
        latest[at] = value;
      }
    }
    ends.push(changes.length);
    weights.push(votes[voter]);
  }
  // The last input is the bias's.
  const x = new Float64Array(width + 1).fill(1);
  const scores = new Float64Array(classifiers);
  function tally(inputs: ArrayLike<number>): number[] {
    const tallies = new Array<number>(Math.max(classifiers, 2)).fill(0);
    for (let j = 0; j < width; j++) x[j] = inputs[j];
    scores.fill(0);
    for (let voter = 0, at = 0; voter < ends.length; voter++) {
      for (; at < ends[voter]; at++) scores[owners[at]] += changes[at] * x[places[at]];
      let best = classifiers > 1 ? 0 : scores[0] === 0 ? onBoundary : Number(scores[0] > 0);
      for (let k = 1; k < classifiers; k++) if (scores[k] > scores[best]) best = k;
      tallies[best] += weights[voter];
    }
    return tallies;
  }
  return { tally, work: changes.length + classifiers * ends.length };
}

/** `size` votes drawn evenly from all, scaled to the same total. Uneven gaps keep cycles from aliasing. */
function drawnVotes(votes: number[], size: number): Float64Array {
  const ends = cumsum(votes);
  const worth = ends[ends.length - 1] / size;
  const drawn = new Float64Array(votes.length);
  for (const i of range(size)) drawn[bisectRight(ends, (i + ((i * GOLDEN) % 1)) * worth)] += worth;
  return drawn;
}

/**
 * Three ways to count: `full`; `poll`, whose work is bounded however many voters there are; and
 * `quick`, which polls and then recounts a close result in full, so that its winner is the true one.
 */
export function election(voters: Voters, onBoundary: number) {
  const full = countOf(voters, voters.votes, onBoundary);
  const size = Math.max(SMALLEST_POLL, Math.ceil((voters.votes.length * POLL_WORK) / full.work));
  if (size >= voters.votes.length) return { full, poll: full, quick: full };
  const poll = countOf(voters, drawnVotes(voters.votes, size), onBoundary);
  function tally(inputs: ArrayLike<number>): number[] {
    const polled = poll.tally(inputs);
    const [best, second] = polled.toSorted((a, b) => b - a);
    const lead = (best - second) / polled.reduce((a, b) => a + b);
    return lead * Math.sqrt(size) > SURE_LEAD ? polled : full.tally(inputs);
  }
  return { full, poll, quick: { tally, work: poll.work } };
}
