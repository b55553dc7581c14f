import { isDual } from "../../maths/alpha";
import { t } from "../../panels/messages";
import { nameOf } from "../../panels/predict/probeTool";
import { shows } from "../../state/embed";
import { theoryPanels } from "../../state/failure";
import { isInline } from "../../state/scene/points";
import { request } from "../../state/scene/scene";
import { networkPanel } from "../../tasks/lessons/entrance";
import type { Tab } from "../../ui/Tabs";

const predict: Tab = {
  id: "predict",
  label: () => nameOf("predict"),
  load: () => import("../../panels/predict/Predict"),
};

/** The tabs under "This update". */
export const panels: Tab[] = [
  networkPanel,
  { id: "table", label: () => t("table"), load: () => import("../../panels/table/Iterations") },
  {
    id: "dual",
    label: () => t("dual"),
    load: () => import("../../panels/dual/Dual"),
    when: () => isDual(request.value),
  },
  { id: "curves", label: () => t("curves"), load: () => import("../../panels/curves/Curves") },
  {
    id: "points",
    label: () => t("points"),
    load: () => import("../../panels/points/Points"),
    when: () => isInline.value && shows("edit"),
  },
  { ...predict, when: () => !isInline.value },
  ...theoryPanels,
  { ...predict, when: () => isInline.value, about: () => nameOf("about") },
];
