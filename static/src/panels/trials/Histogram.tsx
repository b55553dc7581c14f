import { bisectRight, extent, max, mean, range, tickStep, ticks } from "d3-array";
import { useRef } from "preact/hooks";
import { MARGIN, tickText } from "../../ui/Chart";
import { formatNumber } from "../../ui/format";
import { useSize } from "../../ui/useSize";
import { t } from "./messages";

const BARS = 24;

interface Props {
  title: string;
  values: number[];
  /** Every value is a whole multiple of this. Bars hold equally many, or they would look ragged. */
  unit: number;
}

function barsOf(values: number[], unit: number) {
  const counts = values.map((value) => Math.round(value / unit)).sort((a, b) => a - b);
  const [low = 0, high = 0] = extent(counts);
  const size = Math.max(1, tickStep(low, high, BARS) || 1);
  return range(Math.floor(low / size) * size, high + 1, size).map((first) => ({
    first: first * unit,
    last: (first + size - 1) * unit,
    count: bisectRight(counts, first + size - 1) - bisectRight(counts, first - 1),
  }));
}

export function Histogram({ title, values, unit }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box).value;
  const bars = barsOf(values, unit);
  const [low, high] = [bars[0].first - unit, bars[bars.length - 1].last + unit];
  const tallest = max(bars, ({ count }) => count) ?? 1;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const toX = (value: number) =>
    MARGIN.left + ((value - low) / (high - low)) * (right - MARGIN.left);
  const toY = (count: number) => bottom - (count / tallest) * (bottom - MARGIN.top);
  const average = mean(values) ?? 0;
  return (
    <figure class="chart histogram">
      <figcaption>
        {title}
        <span class="across">
          {t("mean")} <b>{formatNumber(average, 4)}</b>
        </span>
      </figcaption>
      <div ref={box}>
        <svg role="img" aria-label={t("histogram", { title })}>
          {width > 0 && (
            <g>
              {ticks(0, tallest, 2)
                .filter(Number.isInteger)
                .map((count) => (
                  <g key={count} transform={`translate(${MARGIN.left} ${toY(count)})`}>
                    <line x2={right - MARGIN.left} class={count ? "grid" : "axis"} />
                    <text x={-6} dy="0.32em" text-anchor="end">
                      {tickText(count)}
                    </text>
                  </g>
                ))}
              {ticks(Math.max(low, 0), high, 5)
                .filter((value) => unit < 1 || Number.isInteger(value))
                .map((value) => (
                  <text key={value} x={toX(value)} y={height - 4} text-anchor="middle">
                    {formatNumber(value)}
                  </text>
                ))}
              {bars.map(({ first, last, count }) => (
                <rect
                  key={first}
                  x={toX(first - unit / 2)}
                  y={toY(count)}
                  width={toX(last + unit) - toX(first)}
                  height={bottom - toY(count)}
                >
                  <title>
                    {t("bar", {
                      span: [...new Set([first, last])]
                        .map((end) => formatNumber(end, 3))
                        .join("–"),
                      n: count,
                    })}
                  </title>
                </rect>
              ))}
              <line class="mean" x1={toX(average)} x2={toX(average)} y1={0} y2={bottom} />
            </g>
          )}
        </svg>
      </div>
    </figure>
  );
}
