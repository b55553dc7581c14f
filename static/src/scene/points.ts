import { computed } from "@preact/signals";
import { range } from "d3-array";
import type { Label, Request } from "../api/types";
import { edit } from "./history";
import { request } from "./scene";
import { storedOf } from "./stored";

type Data = Request["data"];

/** Labelled points. `y` holds positions in `classes`; with two classes, 1 is +1. */
export interface Points {
  x: number[][];
  y: number[];
  classes: Label[];
}

/** How many classes can be placed by hand, and the labels that they get. */
export const MOST_PLACED_CLASSES = 6;
const CLASS_NUMBERS = new Set<Label>(range(1, MOST_PLACED_CLASSES + 1));

export const signOf = (position: number): number => (position === 1 ? 1 : -1);

/** The server's order: as numbers if all are numbers, else by code point. */
function sortLabels(labels: Label[]): Label[] {
  if (labels.every((label) => typeof label !== "string")) {
    return labels.sort((a, b) => Number(a) - Number(b));
  }
  const codes = (label: Label) =>
    Array.from(String(label), (letter) => letter.codePointAt(0)?.toString(16).padStart(6)).join("");
  return labels.sort((a, b) => (codes(a) < codes(b) ? -1 : 1));
}

/** The inline rows of a request; none for a stored dataset. */
export function pointsOf({ x, y, positive }: Data): Points {
  const labels = (y ?? []).map((label) => (positive ? (positive.includes(label) ? 1 : -1) : label));
  const present = new Set(labels);
  // There are always two classes to place, even before both have a point.
  for (const label of [-1, 1]) if (present.size < 2) present.add(label);
  const classes = sortLabels([...present]);
  const position = new Map(classes.map((label, i) => [label, i]));
  return { x: x ?? [], y: labels.map((label) => position.get(label) ?? 0), classes };
}

const data = computed(() => request.value.data);
/** A dataset's training rows, or a sample of them, once they have arrived. */
export const storedRows = computed(() =>
  data.value.id ? storedOf(request.value).rows : undefined,
);
export const points = computed((): Points => storedRows.value ?? pointsOf(data.value));
export const isInline = computed(() => !data.value.id);

/** Why there is nothing to train yet, if so. */
export const lacking = computed((): "points" | "class" | null => {
  const { y } = points.value;
  if (!isInline.value) return null;
  if (y.length === 0) return "points";
  return y.every((position) => position === y[0]) ? "class" : null;
});

export function setPoints(x: number[][], y: Label[], gesture?: object): void {
  edit({ data: { ...data.value, x, y, positive: undefined } }, gesture);
}

const labels = (): Label[] => points.value.y.map((position) => points.value.classes[position]);

export function addPoint(point: number[], position: number): void {
  setPoints([...points.value.x, point], [...labels(), points.value.classes[position]]);
}

export function movePoint(index: number, point: number[], gesture?: object): void {
  const { x } = points.value;
  if (point.every((value, i) => value === x[index][i])) return;
  edit({ data: { ...data.value, x: x.with(index, point) } }, gesture);
}

/**
 * Labels become +1 and −1 where their own would mislead: a lone class's cannot say which side it
 * was on, and the last two of classes 1, 2, 3 would read "−1 = 1".
 */
function setClasses(x: number[][], y: number[], gesture?: object): void {
  const { classes } = points.value;
  const left = [...new Set(y)];
  const isNumbered = classes.length === 3 && classes.every((label) => CLASS_NUMBERS.has(label));
  let labelOf = (position: number): Label => classes[position];
  if (classes.length === 2 && left.length === 1) labelOf = signOf;
  if (isNumbered && left.length === 2) {
    labelOf = (position) => (position === Math.min(...left) ? -1 : 1);
  }
  setPoints(x, y.map(labelOf), gesture);
}

export function relabelPoint(index: number, position: number): void {
  setClasses(points.value.x, points.value.y.with(index, position));
}

export function removePoint(index: number, gesture?: object): void {
  const { x, y } = points.value;
  setClasses(x.toSpliced(index, 1), y.toSpliced(index, 1), gesture);
}
