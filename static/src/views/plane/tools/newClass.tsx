import type { Label } from "../../../api/types";
import { t } from "../../../drawing/messages";
import { toolId } from "../../../drawing/plot";
import type { Pointer, Tool } from "../../../drawing/tool";
import { lacking, MOST_PLACED_CLASSES, points, setPoints } from "../../../state/scene/points";
import { Icon } from "../../../ui/Icon";

/** The labels with one more at the end. ±1 mean nothing among three, so they become 1 and 2. */
function extended(classes: Label[]): Label[] {
  if (classes.join() === "-1,1") return [1, 2, 3];
  const numbers = classes.filter((label) => typeof label === "number");
  if (numbers.length === classes.length) return [...classes, Math.floor(Math.max(...numbers)) + 1];
  const names = classes.map(String);
  return [...names, [..."ABCDEF"].find((letter) => !names.includes(letter)) ?? ""];
}

function tap({ index, point }: Pointer): void {
  if (index !== undefined) return;
  const { x, y, classes } = points.value;
  const labels = extended(classes);
  setPoints(
    [...x, point],
    [...y, classes.length].map((position) => labels[position]),
  );
  toolId.value = `class-${points.value.y.at(-1)}`;
}

/** Places the first point of another class, while there is room for one. */
export function newClassTools(): Tool[] {
  if (lacking.value || points.value.classes.length >= MOST_PLACED_CLASSES) return [];
  const face = <Icon path="M4 9h7v7H4zM14.5 3v6M11.5 6h6" />;
  return [{ id: "new-class", name: t("newClass"), face, cursor: () => "crosshair", tap }];
}
