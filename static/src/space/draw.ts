import { paintLayers } from "../plot/draw";
import drawAlpha from "../plot/layers/alpha";
import { drawNames } from "../plot/layers/names";
import { drawCurvedBoundary, drawCurvedRegions, drawOthers } from "./boundaries";
import { drawAttention, drawSide, drawStems } from "./cloud";
import { drawNormal, drawPlane, drawStep } from "./plane";
import { drawAxes, drawWalls } from "./room";
import { drawSheet } from "./sheet";
import type { DrawShot } from "./state";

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
