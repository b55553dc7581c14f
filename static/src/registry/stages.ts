import { computed } from "@preact/signals";
import { manyStages } from "../many/parts";
import { t } from "../plot/messages";
import { Plot } from "../plot/Plot";
import { dimensions } from "../plot/state";
import { request } from "../scene/scene";
import type { Tab } from "../ui/Tabs";

/** The number of features that the weights multiply. */
const width = computed(() => dimensions.value + (request.value.data.extra_features?.length ?? 0));

/** What fills the middle of the page. The first that applies is shown; several get tabs. */
export const stages: Tab[] = [
  {
    id: "plot",
    label: () => t(dimensions.value === 1 ? "numberLine" : "plane"),
    component: Plot,
    when: () => dimensions.value <= 2,
  },
  {
    id: "space",
    label: () => t("space"),
    load: () => import("../space/Space"),
    when: () => width.value === 3 && dimensions.value > 1,
  },
  ...manyStages,
];
