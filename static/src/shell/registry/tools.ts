import { computed } from "@preact/signals";
import type { Tool } from "../../drawing/tool";
import { probeTool } from "../../panels/predict/probeTool";
import { shows } from "../../state/embed";
import { isInline } from "../../state/scene/points";
import { viewKey } from "../../state/scene/scene";
import { eraseTool } from "../../views/plane/tools/erase";
import { newClassTools } from "../../views/plane/tools/newClass";
import { placeTools } from "../../views/plane/tools/place";

const panel = viewKey("panel");

/** The radio buttons above the plot. The keys 1 to 9 pick them in this order. */
export const tools = computed((): Tool[] => [
  ...(isInline.value && shows("edit") ? [...placeTools(), eraseTool(), ...newClassTools()] : []),
  ...(!isInline.value || panel.value === "predict" ? [probeTool()] : []),
]);
