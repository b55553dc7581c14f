import { rowNumber } from "../run/moment";
import { isMistake, norm, scoreRow } from "../run/score";
import { hovered } from "../scene/scene";
import { Formula } from "../ui/Formula";
import { formatNumber, formatVector } from "../ui/format";
import { ClassMark } from "./ClassMark";
import { t } from "./messages";
import { frame } from "./state";
import type { Viewport } from "./viewport";

interface Props {
  /** For a view other than the plot: its size, and where it draws a point. */
  on?: Pick<Viewport, "width" | "contains" | "toScreen">;
}

export function Tooltip({ on }: Props) {
  const row = hovered.value;
  if (row === null) return null;
  const { rows, classifier, moment } = frame.value;
  const viewport = on ?? frame.value.viewport;
  const pixel = rows.x[row] && viewport.toScreen(rows.x[row]);
  if (!pixel || !viewport.contains(pixel)) return null;
  const [x, y] = pixel;
  const score = classifier ? scoreRow(classifier, rows, row) : 0;
  const length = classifier?.line ? norm(classifier.line.w) : 0;
  const place = {
    left: `${Math.max(95, Math.min(x, viewport.width - 95))}px`,
    top: `${y}px`,
    translate: y < 130 ? "-50% 22px" : "-50% calc(-100% - 22px)",
  };
  return (
    <div class="tooltip" role="tooltip" style={place}>
      <Formula text={`x_${rowNumber(rows, row)} = ${formatVector(rows.x[row])}`} />
      <ClassMark classes={rows.classes} position={rows.y[row]} />
      {classifier && moment && (
        <>
          <span>{t("score")}</span>
          <b>{formatNumber(score, 4)}</b>
          <span>{t("distance")}</span>
          <b>{length ? formatNumber(Math.abs(score) / length, 3) : "—"}</b>
          <span>{t(isMistake(classifier, rows, row, moment.request) ? "wrong" : "right")}</span>
        </>
      )}
    </div>
  );
}
