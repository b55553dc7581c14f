import { computed } from "@preact/signals";
import type { Request } from "../api/types";
import { revision, run } from "../run/session";
import { canUndo, edit, undo } from "../scene/history";
import { request } from "../scene/scene";
import { t } from "./messages";

/** The option that the server refused, "" if it named none, or null if it refused nothing. */
const refused = computed(() => {
  void revision.value;
  const { error, refusedField = "" } = run.value ?? {};
  if (!error) return null;
  return refusedField !== "data" && refusedField in request.value ? refusedField : "";
});

/** Beside a refusal that the page could not foresee, one click leads back to a run. */
export function WayOut() {
  const field = refused.value;
  if (field === null) return null;
  const reset: Partial<Request> = { [field]: field === "order" ? [] : undefined };
  return (
    <p class="way-out">
      {field && (
        <button type="button" onClick={() => edit(reset)}>
          {t("resetOption")}
        </button>
      )}
      {canUndo.value && (
        <button type="button" onClick={undo}>
          {t("takeBack")}
        </button>
      )}
    </p>
  );
}
