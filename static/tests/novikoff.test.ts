import { assert, expect, test } from "vitest";
import type { Schemas } from "../src/api/types";
import { theoremOf, wholeUpdates } from "../src/maths/novikoff";
import type { Line } from "../src/maths/weights";
import { casesOf } from "./cases";

const SLACK = 1e-9;

const cases = casesOf<{ analysis: Schemas["Analysis"]; steps: (Line & { mistakes: number })[] }>(
  "novikoff",
);

test.for(cases)("every step is within the inequalities: $name", (problem) => {
  const { request, rows, analysis, steps } = problem;
  const start = typeof request.init === "object" ? (request.init as Line) : undefined;
  const theorem = theoremOf(analysis, { request, start, rowCount: rows.x.length });
  assert(theorem);
  expect(steps).not.toHaveLength(0);
  for (const step of steps) {
    const measured = theorem.measure(step);
    expect(measured?.along).toBeGreaterThan(theorem.floor(step.mistakes) - SLACK);
    expect(measured?.length).toBeLessThan(theorem.ceiling(step.mistakes) + SLACK);
    expect(step.mistakes).toBeLessThanOrEqual(wholeUpdates(theorem.bound));
  }
  // The bound is where the two meet, which under the book's options is Python's (R/γ)².
  expect(theorem.floor(theorem.bound)).toBeCloseTo(theorem.ceiling(theorem.bound), 6);
  const departure = ["start", "margin", "batch"].filter((name) => problem.name.startsWith(name));
  expect(theorem.departures).toEqual(departure);
});

test("rounding does not take an update off a whole bound", () => {
  expect([116.99999999999999, 116.9].map(wholeUpdates)).toEqual([117, 116]);
});
