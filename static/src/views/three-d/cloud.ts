// The points of the 3-D view. The plot's own layers paint them, through a `Projection`.
import { glow } from "../../drawing/layers/focus";
import { drawMistakes, drawPoints } from "../../drawing/layers/points";
import drawTestPoints from "../../drawing/layers/testPoints";
import { classColor, strokePath } from "../../drawing/pen";
import { dot } from "../../maths/features";
import { norm, scoreLine } from "../../maths/score";
import { focusOf } from "../../state/run/moment";
import { plus, type Vector } from "./box";
import { Projection } from "./projection";
import { onFloor } from "./sheet";
import type { DrawShot } from "./shot";

const MOST_STEMMED = 120;

/** Lines down to the floor, without which height and depth look alike. */
export const drawStems: DrawShot = (context, { box, camera, palette, rows }) => {
  if (rows.x.length > (box.isLifted ? MOST_STEMMED : MOST_STEMMED / 4)) return;
  rows.x.forEach((point, row) => {
    const place = box.places.get(point);
    if (!place) return;
    const color = classColor(palette, rows.y[row]);
    const foot = camera.toScreen(onFloor(place));
    context.globalAlpha = rows.x.length > 12 ? 0.16 : 0.5;
    strokePath(context, [camera.toScreen(place), foot], { color });
    context.globalAlpha = 0.6;
    strokePath(context, [foot, [foot[0] + 0.1, foot[1]]], { color, width: 4 });
  });
};

/** The points that the plane hides, or else those that hide it. */
export const drawSide =
  (isFar: boolean): DrawShot =>
  (context, shot) => {
    const { box, camera, plane, view } = shot;
    const slant = plane ? dot(plane.w, camera.toward) / norm(plane.w) : 0;
    // A plane seen edge-on hides nothing.
    const facing = Math.abs(slant) > 0.01 ? slant : 0;
    const isBehind = (place: Vector) => !!plane && facing * scoreLine(plane, place) < 0;
    const viewport = new Projection(box, camera, (place) => isBehind(place) === isFar);
    if (view.layers?.["test-points"] !== false) drawTestPoints(context, { ...shot, viewport });
    drawPoints(context, { ...shot, viewport });
    if (view.layers?.mistakes !== false) drawMistakes(context, { ...shot, viewport });
  };

/** The point being tested and the one under the pointer, each with its way to the plane. */
export const drawAttention: DrawShot = (context, shot) => {
  const { box, camera, palette, rows, moment, acts, hovered } = shot;
  const tested = box.plane(moment?.before ?? moment?.state);
  for (const [row, plane, size, share] of [
    [moment && focusOf(moment), tested, 14 + 22 * (1 - acts.test), acts.test],
    [hovered, shot.plane, 10, 1],
  ] as const) {
    const place = box.places.get(rows.x[row ?? -1]);
    if (typeof row !== "number" || !place) continue;
    const at = glow(context, shot, row, size);
    if (!plane?.w.some(Boolean)) continue;
    const end = plus(place, plane.w, (-share * scoreLine(plane, place)) / dot(plane.w, plane.w));
    const color = classColor(palette, rows.y[row]);
    strokePath(context, [at, camera.toScreen(end)], { color, width: 1.5, dash: [2, 4] });
  }
};
