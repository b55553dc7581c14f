import type { Draw } from "../frame";
import { classColor, fillPath } from "../pen";
import { placeLine, shift } from "../viewport";

export const SHADE = 0.11;

/** Tints each side of the line with the class predicted there. */
export const drawRegions: Draw = (context, { classifier, viewport, palette }) => {
  if (!classifier?.line) return;
  const placed = placeLine(classifier.line, viewport);
  context.globalAlpha = SHADE;
  if (!placed) {
    // With w = 0 the score is b everywhere. If that is 0 too, neither class has a claim.
    context.fillStyle = classColor(palette, classifier.predict([0, 0]));
    if (classifier.line.b !== 0) context.fillRect(0, 0, viewport.width, viewport.height);
    return;
  }
  const offScreen = 2 * (viewport.width + viewport.height);
  const [left, right] = [-offScreen, offScreen].map((by) => shift(placed.foot, placed.along, by));
  [-offScreen, offScreen].forEach((by, position) => {
    const far = [right, left].map((corner) => shift(corner, placed.normal, by));
    fillPath(context, [left, right, ...far], classColor(palette, position));
  });
};
