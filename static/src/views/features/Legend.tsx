import { ClassMark } from "../../drawing/ClassMark";
import { rows } from "../../state/run/session";
import { ModelName } from "./ModelName";

const MOST_CLASSES = 12;

/** The classes, and how to read the view. */
export function Legend({ about }: { about: string }) {
  const { classes } = rows.value;
  return (
    <div class="view-legend">
      <div>
        {classes.slice(0, MOST_CLASSES).map((label, position) => (
          <ClassMark key={String(label)} classes={classes} position={position} mapping />
        ))}
      </div>
      <p class="note">
        <ModelName /> {about}
      </p>
    </div>
  );
}
