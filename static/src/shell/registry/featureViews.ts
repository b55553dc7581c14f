// What the first view must know of the views of many features: their names, and when each applies.
import { computed } from "@preact/signals";
import { catalogue } from "../../api/language";
import { dimensions } from "../../drawing/plot";
import { rows } from "../../state/run/session";
import { request } from "../../state/scene/scene";
import type { Tab } from "../../ui/Tabs";

const nameOf = catalogue({
  pictures: ["Pictures", "图像"],
  along: ["Along w", "沿 w 方向"],
  slice: ["Slice", "切片"],
  bars: ["Weights", "权值"],
  mistakes: ["Mistakes", "误分类"],
  draw: ["Draw", "手写"],
});

const hasImages = computed(() => !!rows.value.image);
const hasPictures = computed(() => {
  const { kernel, data } = request.value;
  return hasImages.value && !kernel && !data.extra_features?.length;
});
const hasMany = () => dimensions.value > 2;

const stage = (id: Parameters<typeof nameOf>[0], when: Tab["when"], load: Tab["load"]): Tab => ({
  id,
  label: () => nameOf(id),
  when,
  load,
});

const hasBars = () => hasMany() && !hasPictures.value && !request.value.kernel;

// biome-ignore format: one view to a line
export const manyStages: Tab[] = [
  stage("pictures", () => hasPictures.value, () => import("../../views/pictures/Pictures")),
  stage("along", hasMany, () => import("../../views/features/Along")),
  stage("draw", () => hasImages.value, () => import("../../panels/predict/Draw")),
  stage("bars", hasBars, () => import("../../views/features/Bars")),
  stage("mistakes", hasMany, () => import("../../panels/predict/Mistakes")),
  stage("slice", hasMany, () => import("../../views/features/Slice")),
];
