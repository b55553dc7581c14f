// With one feature the plot is a number line, and the boundary is a threshold on it.

import { clamp } from "../../maths/clamp";
import { classifierOf } from "../../maths/score";
import { formatEquations, formatNumber, plainly } from "../../ui/format";
import { type Draw, inkOf, lettersOf } from "../frame";
import { t } from "../messages";
import { arrow, label, strokePath } from "../pen";
import type { Spot } from "../placement";
import { type Pixel, shift } from "../viewport";
import { givenNames, ticksOf } from "./axes";
import { drawSum } from "./weights";

const ARROW_LENGTH = 72;

const drawScale: Draw = (context, frame) => {
  const { viewport, palette } = frame;
  const [, y] = viewport.toScreen([0]);
  const color = palette.muted;
  arrow(context, [0, y], [viewport.width - 6, y], { color, width: 1.5 });
  for (const { value, at } of ticksOf(viewport)[0]) {
    if (at < 16 || at > viewport.width - 24) continue;
    // biome-ignore format: one segment
    strokePath(context, [[at, y - 5], [at, y + 5]], { color });
    label(context, palette, formatNumber(value, 12), [at, y + 36], { color });
  }
  const name = givenNames(frame)?.[0];
  label(context, palette, name ?? lettersOf(frame).x, [viewport.width - 10, y + 56], {
    color,
    math: !name,
    align: "right",
  });
};

const drawThreshold: Draw = (context, frame) => {
  const { viewport, palette, classifier, moment } = frame;
  if (!classifier?.line || !moment) return;
  const [w] = classifier.line.w;
  const threshold = -classifier.line.b / w + 0;
  const [at, y] = viewport.toScreen([w ? threshold : viewport.area.x]);
  const margin = 1.5 * ARROW_LENGTH;
  const tail: Pixel = [clamp(at, margin, viewport.width - margin), y + 78];
  if (w && viewport.contains([at, y])) {
    const inward = at < viewport.width / 2 ? 1 : -1;
    const book = lettersOf(frame);
    const formula = plainly(`−${book.biasName}/${book.w}`).replace("−−", "");
    const text = formatEquations(t("threshold", { formula, x: formatNumber(threshold, 4) }));
    const spots = [inward, -inward].map(
      (side): Spot => ({ at: [at + 10 * side, viewport.height - 16], way: [side, 0] }),
    );
    label(context, palette, text, spots);
  }
  const [before, after] = [moment.before, moment.state].map(
    (state) => state && classifierOf(moment, state)?.line?.w[0],
  );
  if (before !== undefined && after !== undefined) {
    const scale = ARROW_LENGTH / (Math.max(Math.abs(before), Math.abs(after)) || 1);
    const ends = [0, before, after, w].map((length) => shift(tail, [scale, 0], length));
    drawSum(context, frame, ends);
  } else if (w && viewport.contains([at, y])) {
    const [foot, way]: Pixel[] = [
      [at, tail[1]],
      [Math.sign(w), 0],
    ];
    arrow(context, foot, shift(foot, way, ARROW_LENGTH), { color: inkOf(frame) });
    label(context, palette, lettersOf(frame).w, shift(foot, way, ARROW_LENGTH + 11), {
      math: true,
    });
  }
};

const drawNumberLine: Draw = (context, frame) => {
  drawScale(context, frame);
  drawThreshold(context, frame);
};
export default drawNumberLine;
