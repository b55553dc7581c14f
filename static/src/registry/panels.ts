import { t } from "../panels/messages";
import { isInline } from "../scene/points";
import { theoryPanels } from "../theory/parts";
import type { Tab } from "../ui/Tabs";

/** The tabs under "This update". */
export const panels: Tab[] = [
  { id: "table", label: () => t("table"), load: () => import("../panels/Iterations") },
  { id: "curves", label: () => t("curves"), load: () => import("../panels/Curves") },
  {
    id: "points",
    label: () => t("points"),
    load: () => import("../panels/Points"),
    when: () => isInline.value,
  },
  ...theoryPanels,
];
