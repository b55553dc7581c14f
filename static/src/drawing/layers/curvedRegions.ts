import type { Draw } from "../frame";
import { regionsOf, traceOutline } from "../outline";
import { classColor } from "../pen";
import { SHADE } from "./regions";

/** Tints the region of each class, where no single line divides them. */
const drawCurvedRegions: Draw = (context, frame) => {
  const { classifier, rows, palette } = frame;
  if (!classifier || classifier.blank) return;
  const regions = regionsOf(frame, classifier);
  context.globalAlpha = rows.classes.length > 2 ? 1.3 * SHADE : SHADE;
  for (const position of rows.classes.keys()) {
    context.fillStyle = classColor(palette, position);
    traceOutline(context, regions(position));
    context.fill("evenodd");
  }
};

export default drawCurvedRegions;
