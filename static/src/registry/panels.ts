import { networkPanel } from "../lessons/entrance";
import { t } from "../panels/messages";
import { nameOf } from "../predict/probeTool";
import { isDual } from "../run/alpha";
import { isInline } from "../scene/points";
import { request } from "../scene/scene";
import { shows } from "../share/embed";
import { theoryPanels } from "../theory/parts";
import type { Tab } from "../ui/Tabs";

const predict: Tab = {
  id: "predict",
  label: () => nameOf("predict"),
  load: () => import("../predict/Predict"),
};

/** The tabs under "This update". */
export const panels: Tab[] = [
  networkPanel,
  { id: "table", label: () => t("table"), load: () => import("../panels/Iterations") },
  {
    id: "dual",
    label: () => t("dual"),
    load: () => import("../dual/Dual"),
    when: () => isDual(request.value),
  },
  { id: "curves", label: () => t("curves"), load: () => import("../panels/Curves") },
  {
    id: "points",
    label: () => t("points"),
    load: () => import("../panels/Points"),
    when: () => isInline.value && shows("edit"),
  },
  { ...predict, when: () => !isInline.value },
  ...theoryPanels,
  { ...predict, when: () => isInline.value, about: () => nameOf("about") },
];
