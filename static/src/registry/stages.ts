import { computed } from "@preact/signals";
import { t } from "../plot/messages";
import { Plot } from "../plot/Plot";
import { points } from "../scene/points";
import type { Tab } from "../ui/Tabs";

const isPlanar = computed(() => (points.value.x[0]?.length ?? 2) === 2);

/** What fills the middle of the page. The first that applies is shown; several get tabs. */
export const stages: Tab[] = [
  { id: "plot", label: () => t("plane"), component: Plot, when: () => isPlanar.value },
];
