import { computed } from "@preact/signals";
import { toolId } from "../plot/state";
import { eraseTool } from "../plot/tools/erase";
import { newClassTools } from "../plot/tools/newClass";
import { placeTools } from "../plot/tools/place";
import type { Tool } from "../plot/tools/tool";
import { probeTool } from "../predict/probeTool";
import { isInline } from "../scene/points";
import { viewKey } from "../scene/scene";
import { shows } from "../share/embed";

const panel = viewKey("panel");

/** The radio buttons above the plot. The keys 1 to 9 pick them in this order. */
export const tools = computed((): Tool[] => [
  ...(isInline.value && shows("edit") ? [...placeTools(), eraseTool(), ...newClassTools()] : []),
  ...(!isInline.value || panel.value === "predict" ? [probeTool()] : []),
]);

export const activeTool = computed(
  (): Tool | undefined => tools.value.find(({ id }) => id === toolId.value) ?? tools.value[0],
);
