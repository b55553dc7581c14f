import { computed } from "@preact/signals";
import { nearest, type Surface } from "../../drawing/gestures";
import { holdView, viewport } from "../../drawing/plot";
import { activeTool } from "../../shell/registry/tools";
import { rows } from "../../state/run/session";
import { isInline, points } from "../../state/scene/points";
import { setView } from "../../state/scene/scene";

const placesOf = (x: number[][]) => x.map((point) => viewport.value.toScreen(point));
const places = computed(() => placesOf(rows.value.x));
const editablePlaces = computed(() => {
  if (!isInline.value) return [];
  return points.value.x.length === rows.value.x.length ? places.value : placesOf(points.value.x);
});

/** The plot, for the pointer and for the keyboard's cursor. */
export const plotSurface: Surface = {
  pointerAt: (pixel, reach) => ({
    pixel,
    reach,
    point: viewport.value.snap(viewport.value.toData(pixel)),
    row: nearest(places.value, pixel, reach),
    index: nearest(editablePlaces.value, pixel, reach) ?? undefined,
  }),
  tool: () => activeTool.value,
  move: (from, to, zoom) => setView({ area: viewport.value.moved(from, to, zoom) }),
  onPress: holdView,
};
