import { ClassMark, className } from "../../../drawing/ClassMark";
import { t } from "../../../drawing/messages";
import { frame, viewport } from "../../../drawing/plot";
import type { Drag, Pointer, Tool } from "../../../drawing/tool";
import { distance, shift } from "../../../drawing/viewport";
import { needsUpdate } from "../../../maths/score";
import { chooseRow, choosing } from "../../../state/run/player";
import { rows } from "../../../state/run/session";
import { addPoint, MOST_PLACED_CLASSES, movePoint, points } from "../../../state/scene/points";
import { dragStartLine } from "./startLine";

export function canChoose(row: number): boolean {
  const { classifier, moment } = frame.value;
  if (!choosing.value || !moment) return false;
  // Where the page cannot score a row, the server says whether it was a mistake.
  return !classifier || needsUpdate(classifier, rows.value, row, moment.request);
}

function dragPoint(start: Pointer, index: number): Drag {
  const centre = viewport.value.toScreen(points.value.x[index]);
  // A point keeps its place under the pointer rather than jumping to it.
  const grip = distance(centre, start.pixel) > 1 ? shift(centre, start.pixel, -1) : null;
  return ({ pixel }) => {
    const point = viewport.value.toData(grip ? shift(pixel, grip) : pixel);
    movePoint(index, viewport.value.snap(point), start);
  };
}

function placeTool(position: number): Tool {
  const name = className(points.value.classes, position);
  return {
    id: `class-${position}`,
    name: t("class", { label: name.replace("−", "-") }),
    face: <ClassMark classes={points.value.classes} position={position} mapping />,
    cursor(pointer) {
      if (pointer.row !== null && canChoose(pointer.row)) return "pointer";
      if (pointer.index !== undefined) return "grab";
      return dragStartLine(pointer) ? "move" : "crosshair";
    },
    tap({ row, index, point }) {
      if (index === undefined) addPoint(point, position);
      else if (row !== null && canChoose(row)) chooseRow(row);
    },
    favoursTap: ({ row }) => row !== null && choosing.value,
    drag: (start) =>
      start.index === undefined ? dragStartLine(start) : dragPoint(start, start.index),
  };
}

/** One tool for each class; with two, +1 comes first. */
export function placeTools(): Tool[] {
  const positions = [...points.value.classes.keys()].slice(0, MOST_PLACED_CLASSES);
  return (positions.length === 2 ? [1, 0] : positions).map(placeTool);
}
