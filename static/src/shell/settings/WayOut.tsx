import { computed, effect, untracked } from "@preact/signals";
import type { Request } from "../../api/types";
import { run } from "../../state/run/session";
import { amend, canUndo, edit, undo } from "../../state/scene/history";
import { orderBefore } from "../../state/scene/listedOrder";
import { request } from "../../state/scene/scene";
import { t } from "./messages";

/** The option that the server refused, "" if it named none, or null if it refused nothing. */
const refused = computed(() => {
  const { error, refusedField = "" } = run.value ?? {};
  if (!error) return null;
  return refusedField !== "data" && refusedField in request.value ? refusedField : "";
});

// Only the server can tell that a pick is no longer a mistake. The picks before it are kept.
effect(() => {
  if (refused.value !== "order") return;
  untracked(() => {
    const { order } = request.value;
    const { request: asked, refusedEntry } = run.value ?? {};
    if (!Array.isArray(order) || asked?.order !== order || refusedEntry === undefined) return;
    amend({ order: orderBefore(order, refusedEntry) });
  });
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
