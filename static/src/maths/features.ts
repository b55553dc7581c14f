// From a point as the user gave it to the features that the weights multiply, and the kernel.
import { mean } from "d3-array";
import { withDefaults } from "../api/options";
import type { Request } from "../api/types";
import type { Problem, Rows } from "./rows";
import type { Line } from "./weights";

export type ExtraFeature = NonNullable<Request["data"]["extra_features"]>[number];

export const EXTRA_FEATURES: Record<ExtraFeature, { text: string; of(x: number[]): number }> = {
  "x1^2": { text: "x₁²", of: (x) => x[0] * x[0] },
  "x2^2": { text: "x₂²", of: (x) => x[1] * x[1] },
  "x1*x2": { text: "x₁x₂", of: (x) => x[0] * x[1] },
  "x1^2+x2^2": { text: "x₁²+x₂²", of: (x) => x[0] * x[0] + x[1] * x[1] },
  "sin(x1)": { text: "sin x₁", of: (x) => Math.sin(x[0]) },
  "sin(x2)": { text: "sin x₂", of: (x) => Math.sin(x[1]) },
};

export interface Features {
  of(x: number[]): number[];
  /** The point that has these features. Extra ones are ignored. */
  point(features: number[]): number[];
  /** Whether the features are the point itself. */
  plain: boolean;
  /** Weights of the features as a line among the points; null if extra features bend it. */
  line(weights: Line): Line | null;
}

function fit(request: Request, rows: Rows): Features {
  const { divide_by, standardize, extra_features: extra } = withDefaults(request).data;
  const divisor = divide_by ?? 1;
  const columns = (rows.x[0] ?? []).map((first, j) => {
    if (!standardize) return { centre: 0, spread: 1 };
    if (rows.mean && rows.std) return { centre: rows.mean[j], spread: rows.std[j] };
    if (rows.x.every((x) => x[j] === first)) return { centre: first / divisor, spread: 1 };
    const centre = mean(rows.x, (x) => x[j] / divisor) ?? 0;
    const variance = mean(rows.x, (x) => (x[j] / divisor - centre) ** 2);
    return { centre, spread: Math.sqrt(variance || 1) };
  });
  const isScaled = divisor !== 1 || standardize;
  return {
    plain: !isScaled && extra.length === 0,
    of(point) {
      const x = isScaled
        ? columns.map(({ centre, spread }, j) => (point[j] / divisor - centre) / spread)
        : point;
      if (extra.length === 0) return x;
      // A spot on the canvas has two coordinates even when the data has one.
      return x.slice(0, columns.length).concat(extra.map((name) => EXTRA_FEATURES[name].of(x)));
    },
    point: (x) => columns.map(({ centre, spread }, j) => (x[j] * spread + centre) * divisor),
    line({ w, b }) {
      if (extra.length) return null;
      return {
        w: columns.map(({ spread }, j) => w[j] / spread / divisor),
        b: columns.reduce((sum, { centre, spread }, j) => sum - (w[j] * centre) / spread, b),
      };
    },
  };
}

// A dataset keeps its rows when only the extra features change.
const fitted = new WeakMap<Rows, [Request["data"], Features]>();

export function featuresOf({ request, rows }: Problem): Features {
  const [data, known] = fitted.get(rows) ?? [];
  const features = known && data === request.data ? known : fit(request, rows);
  fitted.set(rows, [request.data, features]);
  return features;
}

export function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** K(x, z) of two rows of features; without a kernel, x·z. */
export function kernelOf(request: Request): (x: number[], z: number[]) => number {
  const { kernel } = withDefaults(request);
  if (!kernel) return dot;
  const { gamma, coef0, degree } = kernel;
  if (kernel.name === "polynomial") {
    return (x, z) => ((gamma ?? 1 / x.length) * dot(x, z) + coef0) ** degree;
  }
  return (x, z) => {
    let gap = 0;
    for (let i = 0; i < x.length; i++) gap += (x[i] - z[i]) * (x[i] - z[i]);
    return Math.exp(-(gamma ?? 1 / x.length) * gap);
  };
}
