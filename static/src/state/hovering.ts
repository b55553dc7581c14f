import { hovered } from "./scene/scene";

/** Props that make an element stand for a training row, which then lights up in every view. */
export const hovering = (row: number | null) => ({
  onPointerEnter() {
    hovered.value = row;
  },
  onPointerLeave() {
    hovered.value = null;
  },
});
