import { computed, type ReadonlySignal } from "@preact/signals";
import { nearest, type Surface } from "../../drawing/gestures";
import { chosenTool, holdView, viewport } from "../../drawing/plot";
import type { Tool } from "../../drawing/tool";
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
export const plotSurface = (tools: ReadonlySignal<Tool[]>): Surface => ({
  pointerAt: (pixel, hitRadius) => ({
    pixel,
    hitRadius,
    point: viewport.value.snap(viewport.value.toData(pixel)),
    row: nearest(places.value, pixel, hitRadius),
    index: nearest(editablePlaces.value, pixel, hitRadius) ?? undefined,
  }),
  tool: () => chosenTool(tools.value),
  move: (from, to, zoom) => setView({ area: viewport.value.moved(from, to, zoom) }),
  onPress: holdView,
});
