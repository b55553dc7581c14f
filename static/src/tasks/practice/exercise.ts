// Turning a scene into an exercise, and making up new ones.
import { range } from "d3-array";
import { withDefaults } from "../../api/options";
import { ruleOf } from "../../api/rules/rules";
import type { Request } from "../../api/types";
import { pointsOf } from "../../state/scene/points";

export const MOST_POINTS = 12;
export const MOST_FEATURES = 3;
/** With a limit, a run goes on even where it could be proved never to converge. */
const MOST_UPDATES = 500;

/** The same updates as an exercise; null if they are not ones to work by hand. */
export function asExercise(request: Request): Request | null {
  const { data, kernel, batch, margin, test, order } = withDefaults(request);
  const { x, y, classes } = pointsOf(data);
  const isSmall = x.length <= MOST_POINTS && x[0]?.length <= MOST_FEATURES;
  const isChanged = data.extra_features?.length || data.divide_by || data.standardize;
  const isOtherRule = !ruleOf(request).mistakeDriven;
  const isVariant =
    isOtherRule || kernel || batch || margin != null || test?.fraction || data.classes;
  if (!isSmall || classes.length > 2 || new Set(y).size < 2 || isChanged || isVariant) return null;
  const { learning_rate, rate_changes, init, bias, zero, step, seed, arithmetic } = request;
  // Nobody can foresee a shuffle, so there any mistake may come next.
  const kept = order === "cyclic" || order === "first" ? order : [];
  const rule = { learning_rate, rate_changes, init, bias, zero, step, seed, arithmetic };
  return { data, ...rule, order: kept, max_updates: MOST_UPDATES };
}

const pick = <T>(items: T[]): T => items[Math.floor(Math.random() * items.length)];

/** Two grid points on each side of some line. */
export function newExercise(): Request {
  const [across, up, b] = [pick([-2, -1, 1, 2]), pick([-2, -1, 1, 2]), pick([-1, 0, 1])];
  let free = range(-3, 4).flatMap((first) => range(-3, 4).map((second) => [first, second]));
  const y = pick([
    [1, -1, 1, -1],
    [-1, 1, 1, -1],
    [1, 1, -1, -1],
  ]);
  const x = y.map((sign) => {
    const point = pick(
      free.filter(([first, second]) => sign * (across * first + up * second + b) > 0),
    );
    free = free.filter((other) => other !== point);
    return point;
  });
  return { data: { x, y }, learning_rate: pick([1, 0.5, 2]) };
}
