import { computed } from "@preact/signals";
import { goTo } from "../../state/run/player";
import { moment } from "../../state/run/session";
import { nameOfShown, shownOf } from "../../state/run/shown";
import { t } from "./messages";
import "./features.css";

const name = computed(() => moment.value && nameOfShown(moment.value));
const isKept = computed(() => !!moment.value && shownOf(moment.value).role !== "current");

/** Says which model a view shows, if the run has two. */
export const ModelName = () =>
  name.value ? <b class={isKept.value ? "model-name kept" : "model-name"}>{name.value}</b> : null;

/** In place of a view of the weights, while a vote is on show. */
export const NoWeights = () => (
  <p class="note padded">
    <ModelName /> {t("noWeights")}{" "}
    <button type="button" class="link" onClick={() => goTo(moment.value?.state.update ?? 0)}>
      {t("showLast")}
    </button>
  </p>
);
