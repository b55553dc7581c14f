import type { Points } from "../../maths/rows";
import type { Moment } from "../../state/run/moment";
import { pointsOf } from "../../state/scene/points";
import type { Draw } from "../frame";
import { classColor, inBatches, markerRadius, traceMarker } from "../pen";

function testRows({ request: { data, test }, rows, run }: Moment): Pick<Points, "x" | "y"> {
  if (data.id) return rows.test ?? { x: [], y: [] };
  const { x, y } = pointsOf({
    ...data,
    x: [...(data.x ?? []), ...(test?.x ?? [])],
    y: [...(data.y ?? []), ...(test?.y ?? [])],
  });
  const held = run.started?.held_out ?? [...x.keys()].slice(data.x?.length);
  return { x: held.map((i) => x[i]), y: held.map((i) => y[i]) };
}

/** The rows held out of training, hollow. */
const drawTestPoints: Draw = (context, { moment, rows, viewport, palette }) => {
  if (!moment?.request.test) return;
  const { x, y } = testRows(moment);
  const radius = 0.9 * markerRadius(rows.x.length);
  context.fillStyle = palette.surface;
  context.lineWidth = radius > 4 ? 1.75 : 1;
  for (const position of rows.classes.keys()) {
    context.strokeStyle = classColor(palette, position);
    inBatches(
      context,
      x.filter((_, row) => y[row] === position).map((point) => viewport.toScreen(point)),
      (pixel) => traceMarker(context, pixel, position, radius),
      () => {
        context.fill();
        context.stroke();
      },
    );
  }
};

export default drawTestPoints;
