// What a lesson adds to the plot: other runs' lines, a marked place, a network's regions.

import { language } from "../../api/language";
import type { Draw, Frame } from "../../drawing/frame";
import { drawLine } from "../../drawing/layers/boundary";
import { SHADE } from "../../drawing/layers/regions";
import { classColor, label, strokePath, traceCircle, tracePath } from "../../drawing/pen";
import { placeLine, project, shift } from "../../drawing/viewport";
import { fire, inputs, type Wiring } from "../../views/network/wiring";

type Context = CanvasRenderingContext2D;

/** The hidden lines cut the plane into cells, and the output is the same all over each. */
function tintCells(
  context: Context,
  { viewport, palette }: Frame,
  { hidden, output }: Wiring,
): void {
  const offScreen = 2 * (viewport.width + viewport.height);
  for (const signs of [-1, 1].flatMap((first) => [-1, 1].map((second) => [first, second]))) {
    context.save();
    hidden.forEach((neuron, k) => {
      const placed = placeLine(neuron, viewport);
      if (!placed) return;
      const ends = [-offScreen, offScreen].map((by) => shift(placed.foot, placed.along, by));
      const far = ends.map((end) => shift(end, placed.normal, signs[k] * offScreen));
      tracePath(context, [...ends, ...far.toReversed()]);
      context.clip();
    });
    context.globalAlpha = SHADE;
    context.fillStyle = classColor(palette, fire(output, signs) > 0 ? 1 : 0);
    context.fillRect(0, 0, viewport.width, viewport.height);
    context.restore();
  }
}

function ring(context: Context, { viewport, palette }: Frame, at: number[], radius: number): void {
  context.strokeStyle = palette.ink;
  context.lineWidth = 2;
  context.setLineDash([]);
  context.beginPath();
  traceCircle(context, viewport.toScreen(at), radius);
  context.stroke();
}

const drawMarks: Draw = (context, frame) => {
  const { viewport, palette, classifier } = frame;
  const { lines = [], marks = [], network } = frame.view;
  if (network) {
    tintCells(context, frame, network);
    ring(context, frame, inputs.value, 15);
  }
  lines.forEach((line, i) => {
    const style = { color: classColor(palette, 2 + i), width: 2, inset: 130 + 45 * i };
    drawLine(context, frame, line, { ...style, name: line.name[language.value] });
  });
  for (const mark of marks) {
    const at = viewport.toScreen(mark.at);
    const placed = mark.distance && classifier?.line && placeLine(classifier.line, viewport);
    if (placed) {
      strokePath(context, [at, project(at, placed)], {
        color: palette.ink,
        width: 2,
        dash: [3, 4],
      });
    }
    if (!mark.distance) ring(context, frame, mark.at, 11);
    if (mark.name) label(context, palette, mark.name[language.value], shift(at, [0, -24]));
  }
};

export default drawMarks;
