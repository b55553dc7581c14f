import type { Line } from "../scene/scene";
import { formatNumber, formatSign } from "../ui/format";
import { t } from "./messages";
import type { Test } from "./Primal";

const HEIGHT = 116;
const MIDDLE = HEIGHT / 2;
const [INPUT_X, SUM_X, SIGN_X] = [19, 106, 150];

const colorOf = (value: number) => (value ? `var(--class-${value > 0 ? 1 : 0})` : "var(--edge)");

/** Inputs, weights as edges, their sum and its sign; with a test, that point's numbers. */
export function Neuron({ line, test, bias }: { line: Line; test: Test | null; bias?: boolean }) {
  const inputs = line.w.map((weight, i) => ({
    weight,
    text: test ? formatNumber(test.x[i], 3) : `x⁽${"¹²³"[i]}⁾`,
  }));
  if (bias !== false) inputs.unshift({ weight: line.b, text: "x₀=1" });
  const heaviest = Math.max(...inputs.map(({ weight }) => Math.abs(weight))) || 1;
  return (
    <svg class="neuron" viewBox={`0 0 168 ${HEIGHT}`} role="img" aria-label={t("neuron")}>
      {inputs.map(({ weight, text }, i) => {
        const y = MIDDLE + (i - (inputs.length - 1) / 2) * (inputs.length > 3 ? 30 : 42);
        return (
          <g key={i}>
            <path
              d={`M${INPUT_X} ${y}h22C76 ${y} 72 ${MIDDLE} ${SUM_X} ${MIDDLE}`}
              style={{
                stroke: colorOf(weight),
                strokeWidth: 1 + (3 * Math.abs(weight)) / heaviest,
              }}
            />
            <rect x={1} y={y - 10} width={36} height={20} rx={10} />
            <text x={INPUT_X} y={y}>
              {text}
            </text>
            <text x={57} y={y + (y > MIDDLE ? 7 : y < MIDDLE ? -7 : -9)} class="weight">
              {formatNumber(weight, 3)}
            </text>
          </g>
        );
      })}
      <path d={`M${SUM_X} ${MIDDLE}H${SIGN_X}`} />
      <circle cx={SUM_X} cy={MIDDLE} r={14} />
      <text x={SUM_X} y={MIDDLE} class="symbol">
        Σ
      </text>
      <rect x={SIGN_X - 14} y={MIDDLE - 14} width={28} height={28} rx={7} />
      <path class="sign" d={`M${SIGN_X - 8} ${MIDDLE + 6}h8v-12h8`} />
      <text x={SUM_X} y={MIDDLE + 26} class="weight">
        {test && formatNumber(test.score, 3)}
      </text>
      <text x={SIGN_X} y={MIDDLE + 26} class="weight">
        {test ? (test.predicted ? formatSign(test.predicted) : "0") : "sign"}
      </text>
    </svg>
  );
}
