import drawAlpha from "../../drawing/layers/alpha";
import { drawNames } from "../../drawing/layers/names";
import { paintLayers } from "../../drawing/paint";
import { drawCurvedBoundary, drawCurvedRegions, drawOthers } from "./boundaries";
import { drawAttention, drawSide, drawStems } from "./cloud";
import { drawNormal, drawPlane, drawStep } from "./plane";
import { drawSheet } from "./sheet";
import type { DrawShot } from "./shot";
import { drawAxes, drawWalls } from "./walls";

/** From back to front. */
const LAYERS: DrawShot[] = [
  drawWalls,
  drawCurvedRegions,
  drawSheet,
  drawStems,
  drawOthers,
  drawCurvedBoundary,
  (context, shot) => shot.view.layers?.alpha !== false && drawAlpha(context, shot),
  drawSide(true),
  drawPlane,
  drawAttention,
  drawNormal,
  drawSide(false),
  drawStep,
  drawNames,
  drawAxes,
];

export const drawSpace: DrawShot = (context, shot) => paintLayers(context, shot, LAYERS);
