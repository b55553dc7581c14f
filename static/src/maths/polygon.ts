import { pairs } from "d3-array";

/**
 * The part of a convex polygon where a linear function is positive (Sutherland and Hodgman).
 * `values` are the function's at the corners. With `closed`, zero counts as positive.
 */
export function cut<Corner extends number[]>(
  polygon: Corner[],
  values: number[],
  closed = false,
): Corner[] {
  const inside = values.map((value) => value > 0 || (closed && value === 0));
  if (!inside.includes(false)) return polygon;
  return polygon.flatMap((corner, i) => {
    const next = (i + 1) % polygon.length;
    const kept = inside[i] ? [corner] : [];
    if (inside[i] === inside[next]) return kept;
    const share = values[i] / (values[i] - values[next]);
    return [...kept, corner.map((at, axis) => at + share * (polygon[next][axis] - at)) as Corner];
  });
}

/** The stretches of a path whose corners pass a test. */
export function stretches<Corner>(path: Corner[], test: (corner: Corner) => boolean): Corner[][] {
  const gaps = [...path.keys()].filter((i) => !test(path[i]));
  return pairs([-1, ...gaps, path.length])
    .map(([from, to]) => path.slice(from + 1, to))
    .filter((stretch) => stretch.length > 1);
}
