import { classifierOf } from "../../maths/score";
import { keptRole, nameOfRole } from "../../state/run/shown";
import type { State } from "../../state/run/timeline";
import type { Draw, Frame } from "../frame";
import { t } from "../messages";
import type { Stroke } from "../pen";
import { drawModel } from "./curvedBoundary";

interface Beside {
  weights: State;
  style: Stroke & { name: string };
}

/** The kept model, wide enough to show under the current line; once it is on show, the last weights. */
export function besideShown({ moment, kept, state, role, palette }: Frame): Beside | null {
  const keep = moment && keptRole(moment.request);
  if (!keep || keep === "current" || !kept || !state) return null;
  const name = t(keep);
  if (role === "current")
    return { weights: kept, style: { color: palette.kept, width: 5.5, name } };
  const style = { color: palette.muted, width: 1.5, dash: [5, 6], name: nameOfRole("last") };
  return { weights: state, style };
}

const drawBeside: Draw = (context, frame) => {
  const beside = besideShown(frame);
  const classifier = beside && frame.moment && classifierOf(frame.moment, beside.weights);
  if (!classifier) return;
  drawModel(context, frame, classifier, { ...beside.style, inset: -170, corner: [1, 0.5] });
};

export default drawBeside;
