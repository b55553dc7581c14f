import { polygonArea } from "d3-polygon";
import { expect, test } from "vitest";
import { cut, stretches } from "../src/maths/polygon";

type Corner = [number, number];

// biome-ignore format: a square
const SQUARE: Corner[] = [[0, 0], [0, 2], [2, 2], [2, 0]];
const where = (value: (corner: Corner) => number, closed = false) =>
  cut(SQUARE, SQUARE.map(value), closed);

test("a line cuts a polygon into two parts that make up the whole", () => {
  expect(polygonArea(where(([x, y]) => 1 - x - y))).toBe(0.5);
  expect(polygonArea(where(([x, y]) => x + y - 1))).toBe(3.5);
});

test("a line that misses keeps all or nothing", () => {
  expect(where(([x]) => x + 1)).toEqual(SQUARE);
  expect(where(([x]) => x - 3)).toEqual([]);
});

test("zero is inside only a closed side", () => {
  expect(where(() => 0)).toEqual([]);
  expect(where(() => 0, true)).toEqual(SQUARE);
});

test("a path is split at the corners that fail, and lone corners are dropped", () => {
  // biome-ignore format: two paths
  expect(stretches([1, 2, 0, 3, 0, 4, 5, 6], Boolean)).toEqual([[1, 2], [4, 5, 6]]);
});
