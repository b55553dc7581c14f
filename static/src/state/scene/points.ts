import { computed } from "@preact/signals";
import { range } from "d3-array";
import type { Label, Request } from "../../api/types";
import { type Points, signOf } from "../../maths/rows";
import { edit } from "./history";
import { request } from "./scene";
import { asClasses, namedSign, sortLabels } from "./signs";
import { storedOf } from "./stored";

type Data = Request["data"];

/** How many classes can be placed by hand, and the labels that they get. */
export const MOST_PLACED_CLASSES = 6;
const CLASS_NUMBERS = new Set<Label>(range(1, MOST_PLACED_CLASSES + 1));

/** The inline rows of a request; none for a stored dataset. */
export function pointsOf({ x, y: labels, positive }: Data): Points {
  const present = new Set(labels);
  if (positive && present.size > 2) {
    const sideOf = (label: Label) => Number(positive.includes(label));
    const side = (position: number) => sortLabels(present).filter((l) => sideOf(l) === position);
    const y = labels?.map(sideOf) ?? [];
    return { x: x ?? [], y, classes: [-1, 1], groups: [side(0), side(1)] };
  }
  // There are always two classes to place, even before both have a point.
  const spare = [...present].some((label) => namedSign(label) < 0) ? [1] : [-1, 1];
  for (const label of spare) if (present.size < 2) present.add(label);
  const classes = asClasses(present, positive);
  const position = new Map(classes.map((label, i) => [label, i]));
  return { x: x ?? [], y: labels?.map((label) => position.get(label) ?? 0) ?? [], classes };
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

/** Whether +1 and −1 stand for other labels. */
export const hasNamedSides = computed(() => {
  const { classes, groups } = points.value;
  return classes.length === 2 && !lacking.value && (!!groups || classes.join() !== "-1,1");
});

export function swapClasses(): void {
  const { classes, groups } = points.value;
  edit({ data: { ...data.value, positive: groups?.[0] ?? [classes[0]] } });
}

/** The choice of the positive class lasts as long as the same two classes do. */
export function setPoints(x: number[][], y: Label[], gesture?: object): void {
  const [before, after] = [new Set(data.value.y), new Set(y)];
  const isSamePair = before.size === 2 && after.size === 2 && y.every((label) => before.has(label));
  const positive = isSamePair ? data.value.positive : undefined;
  edit({ data: { ...data.value, x, y, positive } }, gesture);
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
