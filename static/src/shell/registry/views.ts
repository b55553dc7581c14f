import { computed } from "@preact/signals";
import { t } from "../../drawing/messages";
import { dimensions } from "../../drawing/plot";
import { request } from "../../state/scene/scene";
import type { Tab } from "../../ui/Tabs";
import { Plot } from "../../views/plane/Plot";
import { manyStages } from "./featureViews";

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
    load: () => import("../../views/three-d/ThreeD"),
    when: () => width.value === 3 && dimensions.value > 1,
  },
  ...manyStages,
];
