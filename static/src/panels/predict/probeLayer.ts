import type { Draw } from "../../drawing/frame";
import { strokePath } from "../../drawing/pen";
import { type Pixel, shift } from "../../drawing/viewport";
import { columnsInUse } from "./model";

// biome-ignore format: the four directions
const ARMS: Pixel[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** Crosshairs on the spot that the Predict panel is about. */
const drawProbe: Draw = (context, { view, rows, viewport, palette }) => {
  const spot = view.probe?.length === rows.x[0]?.length ? view.probe : rows.x[0];
  // A loaded model with other columns is asked about a point that is not in this plane.
  if (!spot || !columnsInUse.value) return;
  const at = viewport.toScreen(spot);
  for (const arm of ARMS) {
    strokePath(context, [shift(at, arm, 6), shift(at, arm, 17)], { color: palette.ink, width: 2 });
  }
};

export default drawProbe;
