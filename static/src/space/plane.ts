// The separating plane, its normal, and the step that an update adds to it.
import { eased } from "../plot/frame";
import { drawSum } from "../plot/layers/weights";
import { arrow, fillPath, label, strokePath } from "../plot/pen";
import { shift } from "../plot/viewport";
import { norm } from "../run/score";
import { mean, plus, section } from "./box";
import type { DrawShot } from "./state";

const ARROW_LENGTH = 0.75;

export const drawPlane: DrawShot = (context, { box, camera, palette, plane, moment, acts }) => {
  if (!plane) return;
  const strength = eased(camera.rise, 0.5, 1);
  const ghost = acts.swing > 0 && box.plane(moment?.before);
  const [corners, old] = [plane, ghost].map((each) =>
    each ? section(each).map(camera.toScreen) : [],
  );
  const closed = <T>(path: T[]) => path.concat(path.slice(0, 1));
  // A veil in the page's colour makes what is behind the plane look behind it.
  context.globalAlpha = 0.4 * strength;
  fillPath(context, corners, palette.surface);
  context.globalAlpha = 0.11 * strength;
  fillPath(context, corners, palette.ink);
  context.globalAlpha = strength;
  strokePath(context, closed(old), { color: palette.muted, width: 1.25, dash: [5, 6] });
  strokePath(context, closed(corners), { color: palette.ink, width: 1.75 });
};

export const drawNormal: DrawShot = (context, shot) => {
  const { box, camera, palette, plane, moment } = shot;
  if (!plane || camera.rise < 1) return;
  const corners = section(plane);
  const tail = mean(corners);
  const [before, after] = [moment?.before, moment?.state].map((state) => box.plane(state)?.w);
  const vectors = before && after ? [before, after, plane.w] : [plane.w];
  const longest = Math.max(...vectors.map(norm));
  if (!longest) return;
  const from = camera.toScreen(tail);
  const tips = vectors.map((w) => camera.toScreen(plus(tail, w, ARROW_LENGTH / longest)));
  if (tips.length > 1) drawSum(context, shot, [from, ...tips]);
  else if (corners.length) {
    arrow(context, from, tips[0], { color: palette.ink });
    label(context, palette, "w", shift(tips[0], [12, -6]), { math: true });
  }
};
