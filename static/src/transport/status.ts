import { computed } from "@preact/signals";
import { moment, offline, revision, run } from "../run/session";
import { lacking } from "../scene/points";
import { step } from "../scene/scene";
import { t } from "./messages";

export type Tone = "plain" | "good" | "bad";

function describe(): [text: string, tone?: Tone] {
  void revision.value;
  const [current, shown] = [run.value, moment.value];
  if (lacking.value) return [t(lacking.value === "points" ? "noPoints" : "oneClass")];
  if (offline.value) return [t("offline"), "bad"];
  if (current?.error) return [current.error, "bad"];
  if (current?.progress && !current.stateAt(step.value)) {
    const { stage, updates } = current.progress;
    return [stage === "training" ? t("trainingSoFar", { n: updates }) : t(stage)];
  }
  if (!shown) return [t("training")];

  const { result } = shown.run;
  const { update, errors = 0 } = shown.state;
  const wrong = errors === 0 ? t("noneWrong") : t(update ? "stillWrong" : "wrong", { n: errors });
  if (result && shown.ended) {
    if (result.status === "converged") return [t("converged", { n: update }), "good"];
    const cause = result.stopped_by ?? "not_separable";
    return [`${t(cause, { n: update })} · ${wrong}`, cause === "order" ? "plain" : "bad"];
  }
  if (update === 0) return [`${t("ready")} · ${wrong}`];
  const place = result
    ? t("updateOf", { k: update, n: result.updates })
    : t("update", { k: update });
  return [`${place} · ${wrong}`];
}

/** Where the run stands, in one line. */
export const status = computed(() => {
  const [text, tone = "plain"] = describe();
  return { text, tone };
});
