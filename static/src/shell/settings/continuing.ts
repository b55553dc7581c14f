import { computed } from "@preact/signals";
import { withDefaults } from "../../api/options";
import { pause } from "../../state/run/player";
import { isCurrent, moment } from "../../state/run/session";
import { edit } from "../../state/scene/history";
import { rateAfter, stretchAfter } from "../../state/scene/rates";
import { request, step } from "../../state/scene/scene";
import { notify } from "../../ui/Notice";
import { t } from "./messages";

/** The stretch of the run that makes the next update. */
export const currentStretch = computed(() => stretchAfter(request.value, step.value));

export const canContinue = computed(() => !!moment.value?.state.update);

/** Gives the updates after the one on show an η of their own. Until it is edited, nothing changes. */
export function continueFromHere(): void {
  if (!moment.value || !canContinue.value || !isCurrent.value) return;
  const after = moment.value.state.update;
  const changes = withDefaults(request.value).rate_changes;
  pause();
  if (!changes.some((change) => change.after === after)) {
    const added = [...changes, { after, learning_rate: rateAfter(request.value, after) }];
    edit({ rate_changes: added.sort((a, b) => a.after - b.after) });
  }
  notify(() => t("continued", { k: after + 1 }));
}
