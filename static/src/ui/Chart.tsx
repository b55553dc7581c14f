import { max, min, nice, ticks } from "d3-array";
import { useMemo, useRef } from "preact/hooks";
import { pixelOf } from "./useCanvas";
import { useSize } from "./useSize";
import "./chart.css";

export interface Series {
  label: string;
  /** A CSS colour, such as "var(--ink)". */
  color: string;
  dashed?: boolean;
  points: [x: number, y: number][];
}

interface Props {
  title: string;
  xLabel: string;
  /** Keep this array the same between renders, and moving the cursor redraws nothing else. */
  series: Series[];
  cursor?: number;
  reading?: string;
  onPick?: (x: number) => void;
}

export const MARGIN = { left: 38, right: 14, top: 6, bottom: 18 };
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
export const tickText = (value: number) =>
  Math.abs(value) >= 1e15 ? value.toExponential(0).replace("+", "") : compact.format(value);

function layOut(series: Series[], width: number, height: number) {
  const all = series.flatMap(({ points }) => points);
  const last = max(all, ([x]) => x) || 1;
  const lowest = Math.min(0, min(all, ([, y]) => y) ?? 0);
  const [low, high] = nice(lowest, max(all, ([, y]) => y) || 1, 2);
  const span = width - MARGIN.left - MARGIN.right;
  const bottom = height - MARGIN.bottom;
  const toX = (x: number) => MARGIN.left + (x / last) * span;
  const toY = (y: number) => bottom - ((y - low) / (high - low || 1)) * (bottom - MARGIN.top);
  const whole = all.every(([, y]) => Number.isInteger(y));
  const drawing = (
    <g>
      {ticks(low, high, height > 140 ? 4 : 2)
        .filter((y) => !whole || Number.isInteger(y))
        .map((y) => (
          <g key={y} transform={`translate(${MARGIN.left} ${toY(y)})`}>
            <line x2={span} class={y === 0 ? "axis" : "grid"} />
            <text x={-6} dy="0.32em" text-anchor="end">
              {tickText(y)}
            </text>
          </g>
        ))}
      {ticks(0, last, Math.min(5, span / 45))
        .filter(Number.isInteger)
        .map((x) => (
          <text key={x} x={toX(x)} y={height - 4} text-anchor="middle">
            {tickText(x)}
          </text>
        ))}
      {series.map(({ label, color, dashed, points }) => (
        <polyline
          key={label}
          style={{ stroke: color }}
          stroke-width={points.length > 100 ? 1 : 1.75}
          stroke-dasharray={dashed ? "4 3" : undefined}
          points={points.map(([x, y]) => `${toX(x).toFixed(1)},${toY(y).toFixed(1)}`).join(" ")}
        />
      ))}
    </g>
  );
  return { drawing, toX, bottom, fromX: (px: number) => ((px - MARGIN.left) / span) * last, last };
}

/** Lines over a count that starts at 0, with axes and a cursor. */
export function Chart({ title, xLabel, series, cursor, reading, onPick }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box).value;
  const chart = useMemo(() => layOut(series, width, height), [series, width, height]);
  const pick = (event: PointerEvent) => {
    if (!event.buttons) return;
    const x = chart.fromX(pixelOf(event)[0]);
    onPick?.(Math.round(Math.min(Math.max(x, 0), chart.last)));
  };
  const at = chart.toX(Math.min(cursor ?? 0, chart.last));
  return (
    <figure class="chart">
      <figcaption>
        <span>
          {title} <b>{reading}</b>
        </span>
        {series.length > 1 &&
          series.map(({ label, color, dashed }) => (
            <span key={label} class="key">
              <i style={{ borderTop: `2px ${dashed ? "dashed" : "solid"} ${color}` }} />
              {label}
            </span>
          ))}
        <span class="across">{xLabel} →</span>
      </figcaption>
      <div ref={box} onPointerDown={pick} onPointerMove={pick}>
        <svg role="img" aria-label={title}>
          {width > 0 && chart.drawing}
          {width > 0 && cursor !== undefined && (
            <line class="cursor" x1={at} x2={at} y1={MARGIN.top} y2={chart.bottom} />
          )}
        </svg>
      </div>
    </figure>
  );
}
