import { computed } from "@preact/signals";
import { activeTool } from "../registry/tools";
import { rows } from "../run/session";
import { setView } from "../scene/scene";
import { nearest, type Surface } from "./gestures";
import { holdView, viewport } from "./state";

const places = computed(() => rows.value.x.map((point) => viewport.value.toScreen(point)));

/** The plot, for the pointer and for the keyboard's cursor. */
export const plotSurface: Surface = {
  pointerAt: (pixel, reach) => ({
    pixel,
    reach,
    point: viewport.value.snap(viewport.value.toData(pixel)),
    row: nearest(places.value, pixel, reach),
  }),
  tool: () => activeTool.value,
  move: (from, to, zoom) => setView({ area: viewport.value.moved(from, to, zoom) }),
  onPress: holdView,
};
