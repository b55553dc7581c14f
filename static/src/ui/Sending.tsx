import { sending } from "../api/form";
import { t } from "./messages";

/** How far an upload has got, with a way to cancel it. */
export function Sending() {
  if (!sending.value) return null;
  const { name, share, cancel } = sending.value;
  const text =
    share < 1 ? t("sending", { name, n: Math.floor(100 * share) }) : t("reading", { name });
  return (
    <div class="progress-line">
      <span>{text}</span>
      {share < 1 ? <progress aria-label={text} value={share} /> : <progress aria-label={text} />}
      <button type="button" class="link" onClick={cancel}>
        {t("cancel")}
      </button>
    </div>
  );
}
