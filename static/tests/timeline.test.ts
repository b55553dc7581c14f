import { range } from "d3-array";
import { expect, test } from "vitest";
import type { Updates } from "../src/api/types";
import { Timeline } from "../src/state/run/timeline";

/** Ten updates, each of which uses the row of its own number. The first has row 7 on its boundary. */
function frameFrom(first: number): Updates {
  const index = range(first, first + 10);
  const trace = { index, errors: index, w: index.map((k) => [k, -k]) };
  return { type: "updates", trace, ties: [[first, 7, 1]] } as Updates;
}

const empty = new Timeline({ update: 0, ties: new Map() });
const whole = [1, 11, 21].reduce((held, first) => held.extended(frameFrom(first)), empty);

test("extending and trimming leave the earlier timeline as it was", () => {
  const before = whole.sample(100);
  whole.extended(frameFrom(31)).trimmed(0, 40);
  expect(whole.sample(100)).toEqual(before);
  expect([empty.length, empty.last, whole.length, whole.last]).toEqual([1, 0, 31, 30]);
  expect(whole.at(11)).toMatchObject({ update: 11, w: [11, -11], ties: new Map([[7, true]]) });
  expect(whole.at(31)).toBeUndefined();
});

test("a trimmed timeline keeps the rows asked for, and goes on from where it was", () => {
  const rest = whole.trimmed(0, 15).extended(frameFrom(31));
  expect(rest.at(9)).toBeUndefined();
  expect(rest.sample(100).map(({ index }) => index)).toEqual(range(10, 41));
  expect(rest.size).toBe(whole.size);
  expect(rest.indexesAfter(37, 5)).toEqual([38, 39, 40]);
});
