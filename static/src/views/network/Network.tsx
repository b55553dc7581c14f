import { setView, viewKey } from "../../state/scene/scene";
import { Formula } from "../../ui/Formula";
import { formatEquations, formatNumber, formatSign } from "../../ui/format";
import { t } from "./messages";
import { fire, inputs, type Wiring } from "./wiring";
import "./network.css";

type Place = [number, number];

const network = viewKey("network");
const INPUTS: Place[] = [
  [22, 48],
  [22, 142],
];
const HIDDEN = INPUTS.map(([, y]): Place => [170, y]);
const OUTPUT: Place = [292, 95];
const tint = (sign: number) => `var(--class-${sign > 0 ? 1 : 0})`;

function Wires({ from, to, w, along }: { from: Place[]; to: Place; w: number[]; along: number }) {
  return (
    <>
      {from.map(([x, y], i) => (
        <g key={y}>
          <line x1={x} y1={y} x2={to[0]} y2={to[1]} stroke={tint(w[i])} />
          <text class="on-wire" x={x + along * (to[0] - x)} y={y + along * (to[1] - y)}>
            {formatNumber(w[i])}
          </text>
        </g>
      ))}
    </>
  );
}

function Unit(props: { at: Place; neuron: Wiring["output"]; sign: number }) {
  return (
    <g transform={`translate(${props.at})`}>
      <text class="name" y={-33}>
        {props.neuron.name}
      </text>
      <circle r={21} stroke={tint(props.sign)} />
      <text class="value">{formatSign(props.sign)}</text>
      <text y={34}>{formatEquations(`b = ${formatNumber(props.neuron.b)}`)}</text>
    </g>
  );
}

/** Two inputs, two hidden perceptrons and one at the output, with the weights that they learned. */
export default function Network() {
  if (!network.value) return null;
  const { hidden, output, rows } = network.value;
  const names = [...hidden, output].map(({ name }) => name);
  const hiddenOf = (row: number[]) => hidden.map((neuron) => fire(neuron, row));
  const x = inputs.value;
  const h = hiddenOf(x);
  const signsOf = (row: number[]) => [...hiddenOf(row), fire(output, hiddenOf(row))];
  return (
    <section class="network" aria-label={t("networkName")}>
      <div class="wiring">
        <svg viewBox="0 0 320 190" role="img" aria-label={t("networkAbout")}>
          {hidden.map(({ w }, k) => (
            <Wires key={names[k]} from={INPUTS} to={HIDDEN[k]} w={w} along={0.68} />
          ))}
          <Wires from={HIDDEN} to={OUTPUT} w={output.w} along={0.5} />
          {hidden.map((neuron, k) => (
            <Unit key={names[k]} at={HIDDEN[k]} neuron={neuron} sign={h[k]} />
          ))}
          <Unit at={OUTPUT} neuron={output} sign={fire(output, h)} />
        </svg>
        {INPUTS.map(([left, top], i) => (
          <button
            key={top}
            type="button"
            style={{ left: `${left / 3.2}%`, top: `${top / 1.9}%` }}
            aria-label={t("input", { i: i + 1, value: x[i] })}
            onClick={() => setView({ networkInputs: x.with(i, 1 - x[i]) })}
          >
            {x[i]}
          </button>
        ))}
      </div>
      <table>
        <thead>
          <tr>
            <th>
              <Formula text="x" />
            </th>
            {names.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={`${row}`} aria-current={`${row}` === `${x}`}>
              <td>({row.join(", ")})</td>
              {signsOf(row).map((sign, k) => (
                <td key={names[k]}>{formatSign(sign)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="unseen" aria-live="polite">
        {t("outputs", { x: x.join(", "), y: formatSign(fire(output, h)) })}
      </p>
    </section>
  );
}
