import { nameOf } from "../lessons/entrance";
import type { Frame, Layer } from "../plot/frame";
import { drawAxisLabels, drawGrid } from "../plot/layers/axes";
import { drawBoundary, drawPointer, drawTarget } from "../plot/layers/boundary";
import { drawFocus, drawHover } from "../plot/layers/focus";
import { drawNames } from "../plot/layers/names";
import { drawMistakes, drawPoints } from "../plot/layers/points";
import { drawRegions } from "../plot/layers/regions";
import { drawWeights } from "../plot/layers/weights";
import { t } from "../plot/messages";
import { isDual } from "../run/alpha";
import { sharedPointLayer, theoryLayers } from "../theory/parts";

const isPlane = ({ rows }: Frame) => rows.x[0]?.length !== 1;
const isCurved = ({ classifier }: Frame) => !!classifier && !classifier.line;

/** The plot, from the bottom up. */
export const layers: Layer[] = [
  { id: "grid", draw: drawGrid, label: () => t("grid"), when: isPlane },
  { id: "regions", draw: drawRegions, label: () => t("regions") },
  {
    id: "curved-regions",
    load: () => import("../plot/layers/curvedRegions"),
    when: (f) => isCurved(f) && f.view.layers?.regions !== false,
  },
  {
    id: "band",
    load: () => import("../plot/layers/band"),
    label: () => t("band"),
    when: (f) => !!f.moment?.request.margin,
  },
  { id: "target", draw: drawTarget, label: () => t("targetLayer"), when: (f) => !!f.origin.target },
  ...theoryLayers,
  { id: "focus", draw: drawFocus },
  { id: "hover", draw: drawHover },
  {
    id: "kept",
    load: () => import("../plot/layers/kept"),
    label: () => t("keptLayer"),
    when: (f) => (f.moment?.request.keep ?? "last") !== "last",
  },
  { id: "boundary", draw: drawBoundary },
  { id: "threshold", load: () => import("../plot/layers/threshold"), when: (f) => !isPlane(f) },
  { id: "curved-boundary", load: () => import("../plot/layers/curvedBoundary"), when: isCurved },
  {
    id: "alpha",
    load: () => import("../plot/layers/alpha"),
    label: () => t("alphaLayer"),
    when: (f) => !!f.moment && isDual(f.moment.request),
  },
  {
    id: "test-points",
    load: () => import("../plot/layers/testPoints"),
    label: () => t("testLayer"),
    when: (f) => !!f.moment?.request.test,
  },
  {
    id: "lesson",
    load: () => import("../lessons/marks"),
    label: () => nameOf("marks"),
    when: ({ view }) => !!(view.lines ?? view.marks ?? view.network),
  },
  { id: "mistakes", draw: drawMistakes, label: () => t("mistakes") },
  { id: "points", draw: drawPoints },
  { id: "weights", draw: drawWeights, label: () => t("weights"), when: isPlane },
  { id: "names", draw: drawNames },
  sharedPointLayer,
  {
    id: "probe",
    load: () => import("../predict/probeLayer"),
    when: (f) => f.view.panel === "predict",
  },
  { id: "axes", draw: drawAxisLabels, when: isPlane },
  { id: "pointer", draw: drawPointer },
];
