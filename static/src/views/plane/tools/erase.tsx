import { t } from "../../../drawing/messages";
import type { Pointer, Tool } from "../../../drawing/tool";
import { removePoint } from "../../../state/scene/points";
import { hovered } from "../../../state/scene/scene";
import { Icon } from "../../../ui/Icon";

function erase({ index }: Pointer, gesture?: object): void {
  hovered.value = null;
  if (index !== undefined) removePoint(index, gesture);
}

export const eraseTool = (): Tool => ({
  id: "erase",
  name: t("erase"),
  face: (
    <>
      <Icon path="M7.5 16.5l-4-4a1 1 0 010-1.4l7.6-7.6a1 1 0 011.4 0l4.5 4.5a1 1 0 010 1.4l-7.1 7.1zM6.5 8l6 6M10 16.5h7" />
      <span class="wide-only">{t("erase")}</span>
    </>
  ),
  cursor: ({ index }) => (index === undefined ? "default" : "pointer"),
  tap: erase,
  drag(start) {
    erase(start, start);
    return (pointer) => erase(pointer, start);
  },
});
