import type { Frame, Layer } from "../plot/frame";
import { drawAxisLabels, drawGrid } from "../plot/layers/axes";
import { drawBoundary, drawPointer, drawTarget } from "../plot/layers/boundary";
import { drawFocus, drawHover } from "../plot/layers/focus";
import { drawMistakes, drawNames, drawPoints } from "../plot/layers/points";
import { drawRegions } from "../plot/layers/regions";
import { drawWeights } from "../plot/layers/weights";
import { t } from "../plot/messages";
import { sharedPointLayer, theoryLayers } from "../theory/parts";

const isPlane = ({ rows }: Frame) => rows.x[0]?.length !== 1;

/** The plot, from the bottom up. */
export const layers: Layer[] = [
  { id: "grid", draw: drawGrid, label: () => t("grid"), when: isPlane },
  { id: "regions", draw: drawRegions, label: () => t("regions") },
  { id: "target", draw: drawTarget, label: () => t("targetLayer"), when: (f) => !!f.origin.target },
  ...theoryLayers,
  { id: "focus", draw: drawFocus },
  { id: "hover", draw: drawHover },
  { id: "boundary", draw: drawBoundary },
  { id: "threshold", load: () => import("../plot/layers/threshold"), when: (f) => !isPlane(f) },
  { id: "mistakes", draw: drawMistakes, label: () => t("mistakes") },
  { id: "points", draw: drawPoints },
  { id: "weights", draw: drawWeights, label: () => t("weights"), when: isPlane },
  { id: "names", draw: drawNames },
  sharedPointLayer,
  { id: "axes", draw: drawAxisLabels, when: isPlane },
  { id: "pointer", draw: drawPointer },
];
