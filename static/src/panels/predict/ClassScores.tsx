import { max } from "d3-array";
import type { Label } from "../../api/types";
import { ClassMark } from "../../drawing/ClassMark";
import { formatNumber } from "../../ui/format";
import { t } from "./messages";
import "./predict.css";

const MOST_SCORES = 12;

/** A prediction, and the score or scores that led to it. */
export function ClassScores(props: { classes: Label[]; predicted: number; scores: number[] }) {
  const { classes, predicted, scores } = props;
  const listed = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, MOST_SCORES);
  const low = scores[listed[listed.length - 1]];
  const span = (max(scores) ?? 0) - low || 1;
  return (
    <div class="scores">
      <p class="prediction" aria-live="polite">
        <span class="note">{t("prediction")}</span>
        <ClassMark classes={classes} position={predicted} mapping />
        {scores.length === 1 && (
          <span class="note">{t("score", { s: formatNumber(scores[0]) })}</span>
        )}
      </p>
      {scores.length > 1 &&
        listed.map((k) => (
          <div key={k} class={k === predicted ? "score won" : "score"}>
            <span>{String(classes[k])}</span>
            <i style={{ width: `${2 + (98 * (scores[k] - low)) / span}%` }} />
            <span>{formatNumber(scores[k], 4)}</span>
          </div>
        ))}
    </div>
  );
}
