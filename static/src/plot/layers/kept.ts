import { keptClassifier, MOST_REPLAYED } from "../../run/kept";
import type { Draw } from "../frame";
import { t } from "../messages";
import { label } from "../pen";
import { drawLine } from "./boundary";
import { bordersOf, drawOutline } from "./curvedBoundary";

/** The boundary of the model kept so far. It is wide, so it shows even under the current one. */
const drawKept: Draw = (context, frame) => {
  const { moment, palette, viewport, acts } = frame;
  const keep = moment?.request.keep;
  if (!moment || !keep || keep === "last") return;
  // The pocket changes only once the update has been made.
  const kept = keptClassifier(
    moment.before && acts.swing < 1 ? { ...moment, state: moment.before } : moment,
  );
  const style = { color: palette.kept, width: 5.5, name: t(keep) };
  if (kept?.line) drawLine(context, frame, kept.line, { ...style, inset: -170 });
  else if (kept)
    drawOutline(context, frame, bordersOf(frame, kept), { ...style, corner: [1, 0.5] });
  else if (keep !== "pocket" && moment.state.update > MOST_REPLAYED) {
    const text = t("keptTooLong", { n: MOST_REPLAYED });
    label(context, palette, text, [viewport.width / 2, viewport.height - 50], style);
  }
};

export default drawKept;
