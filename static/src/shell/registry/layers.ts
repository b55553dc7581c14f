import type { Frame, Layer } from "../../drawing/frame";
import { drawAxisLabels, drawGrid } from "../../drawing/layers/axes";
import { drawBoundary, drawPointer, drawTarget } from "../../drawing/layers/boundary";
import { drawFocus, drawHover } from "../../drawing/layers/focus";
import { drawNames } from "../../drawing/layers/names";
import { drawMistakes, drawPoints } from "../../drawing/layers/points";
import { drawRegions } from "../../drawing/layers/regions";
import { drawWeights } from "../../drawing/layers/weights";
import { t } from "../../drawing/messages";
import { isDual } from "../../maths/alpha";
import { sharedPointLayer, theoryLayers } from "../../state/failure";
import { nameOf } from "../../tasks/lessons/entrance";

const isPlane = ({ rows }: Frame) => rows.x[0]?.length !== 1;
const isCurved = ({ classifier }: Frame) => !!classifier && !classifier.line;

/** The plot, from the bottom up. */
export const layers: Layer[] = [
  { id: "grid", draw: drawGrid, label: () => t("grid"), when: isPlane },
  { id: "regions", draw: drawRegions, label: () => t("regions") },
  {
    id: "curved-regions",
    load: () => import("../../drawing/layers/curvedRegions"),
    when: (f) => isCurved(f) && f.view.layers?.regions !== false,
  },
  {
    id: "band",
    load: () => import("../../drawing/layers/band"),
    label: () => t("band"),
    when: (f) => !!f.moment?.request.margin,
  },
  { id: "target", draw: drawTarget, label: () => t("targetLayer"), when: (f) => !!f.origin.target },
  ...theoryLayers,
  { id: "focus", draw: drawFocus },
  { id: "hover", draw: drawHover },
  {
    id: "kept",
    load: () => import("../../drawing/layers/kept"),
    label: () => t("keptLayer"),
    when: (f) => (f.moment?.request.keep ?? "last") !== "last",
  },
  { id: "boundary", draw: drawBoundary },
  {
    id: "threshold",
    load: () => import("../../drawing/layers/threshold"),
    when: (f) => !isPlane(f),
  },
  {
    id: "curved-boundary",
    load: () => import("../../drawing/layers/curvedBoundary"),
    when: isCurved,
  },
  {
    id: "alpha",
    load: () => import("../../drawing/layers/alpha"),
    label: () => t("alphaLayer"),
    when: (f) => !!f.moment && isDual(f.moment.request),
  },
  {
    id: "test-points",
    load: () => import("../../drawing/layers/testPoints"),
    label: () => t("testLayer"),
    when: (f) => !!f.moment?.request.test,
  },
  {
    id: "lesson",
    load: () => import("../../tasks/lessons/marks"),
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
    load: () => import("../../panels/predict/probeLayer"),
    when: (f) => f.view.panel === "predict",
  },
  { id: "axes", draw: drawAxisLabels, when: isPlane },
  { id: "pointer", draw: drawPointer },
];
