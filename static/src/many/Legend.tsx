import { ClassMark } from "../plot/ClassMark";
import { rows } from "../run/session";
import { t } from "./messages";

const MOST_CLASSES = 12;

/** Says what is drawn: the classes, and whether these are all the rows. */
export function Legend({ about }: { about: string }) {
  const { classes, total, x } = rows.value;
  return (
    <div class="view-legend">
      <div>
        {classes.slice(0, MOST_CLASSES).map((label, position) => (
          <ClassMark key={String(label)} classes={classes} position={position} mapping />
        ))}
      </div>
      <p class="note">
        {about} {total && t("sample", { k: Math.floor(x.length / 10) * 10, n: total })}
      </p>
    </div>
  );
}
