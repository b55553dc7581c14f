import { cycle } from "../../state/failure";
import { t } from "./messages";
import "./failure.css";

/** A bracket over the updates that would repeat for ever. A run ends as its cycle closes. */
export default function CycleMark() {
  if (!cycle.value) return null;
  const { start, length } = cycle.value;
  return (
    <div class="cycle-mark" style={{ "--from": start / (start + length) }}>
      <span>↻ {t("cycleMark", { n: length })}</span>
    </div>
  );
}
