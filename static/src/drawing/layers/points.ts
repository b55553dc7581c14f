import { isMistake, judged } from "../../maths/score";
import type { Draw, Frame } from "../frame";
import { classColor, inBatches, markerRadius, traceCircle, traceMarker } from "../pen";
import { takePoint } from "../placement";
import type { Pixel } from "../viewport";

const MOST_OUTLINED = 1500;

/** Where the rows that are in view and pass a test lie. */
function pixelsOf({ rows, viewport }: Frame, test: (row: number) => boolean): Pixel[] {
  const pixels: Pixel[] = [];
  for (let row = 0; row < rows.x.length; row++) {
    if (!test(row)) continue;
    const pixel = viewport.toScreen(rows.x[row]);
    if (viewport.contains(pixel, -20)) pixels.push(pixel);
  }
  return pixels;
}

export const drawPoints: Draw = (context, frame) => {
  const { rows, palette } = frame;
  const radius = markerRadius(rows.x.length);
  context.strokeStyle = palette.surface;
  context.lineWidth = radius > 4 ? 3 : 1.5;
  rows.classes.forEach((_, position) => {
    context.fillStyle = classColor(palette, position);
    inBatches(
      context,
      pixelsOf(frame, (row) => rows.y[row] === position),
      (pixel) => traceMarker(context, pixel, position, radius),
      () => {
        if (rows.x.length <= MOST_OUTLINED) context.stroke();
        context.fill();
      },
    );
  });
};

export const drawMistakes: Draw = (context, frame) => {
  const { rows, classifier, moment, palette } = frame;
  if (!classifier || !moment) return;
  let wrong = judged.get(classifier);
  if (wrong?.rows !== rows) {
    const flags = rows.x.map((_, row) => isMistake(classifier, rows, row, moment.request));
    wrong = { rows, flags };
    judged.set(classifier, wrong);
  }
  const { flags } = wrong;
  const radius = 1.5 * markerRadius(rows.x.length) + (rows.x.length > MOST_OUTLINED ? 0 : 2.5);
  context.strokeStyle = palette.ink;
  context.globalAlpha = rows.x.length > 30 ? 0.55 : 0.9;
  context.lineWidth = rows.x.length > 30 ? 1 : 1.5;
  inBatches(
    context,
    pixelsOf(frame, (row) => flags[row]),
    (pixel) => {
      takePoint(pixel, radius + 3);
      traceCircle(context, pixel, radius);
    },
    () => context.stroke(),
  );
};
