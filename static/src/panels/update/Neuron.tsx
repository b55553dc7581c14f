import { maxIndex } from "d3-array";
import { notationOf } from "../../api/notation";
import { withDefaults } from "../../api/options";
import { classToken } from "../../drawing/ClassMark";
import { EXTRA_FEATURES } from "../../maths/features";
import { passesOrigin } from "../../maths/rule";
import type { Moment } from "../../state/run/moment";
import { shownOf } from "../../state/run/shown";
import { svgFormula } from "../../ui/Formula";
import { formatEquations, formatNumber, plainly, subscript } from "../../ui/format";
import { t } from "./messages";
import { formatTarget, ofClass, pointName } from "./notation";
import { sumOf, type Test } from "./test";

const HEIGHT = 116;
const MIDDLE = HEIGHT / 2;
const [INPUT_X, SUM_X, SIGN_X] = [19, 114, 153];
const MOST_INPUTS = 3;
const MOST_CLASSES = 5;

const colorOf = (value: number) => (value ? `var(--class-${value > 0 ? 1 : 0})` : "var(--edge)");

interface Props {
  shown: Moment;
  test: Test | null;
}

/** The diagram has little room; the working above it has the numbers in full. */
const brief = (value: number) => formatNumber(value, 3, 4);

/** Narrows a text that would be wider than its room, at about 6 units a letter. */
const within = (room: number, text: string) =>
  6 * text.length > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };

function inputsOf({ shown, test }: Props) {
  const { terms, b, isDual } = test ?? sumOf(shown, shownOf(shown).weights ?? shown.state, 0);
  const { request, rows } = shown;
  const [{ kernel, data }, book] = [withDefaults(request), notationOf(request)];
  const name = (index: number) => {
    if (isDual && kernel) return `K${subscript(index + 1)}`;
    if (isDual) return plainly(`${pointName(request, index + 1)}·${book.x}`);
    const extra = data.extra_features?.[index - rows.x[0].length];
    return extra ? EXTRA_FEATURES[extra].text : plainly(book.feature(index + 1));
  };
  const inputs: { weight?: number; text: string }[] = terms.map(({ index, weight, input }) => ({
    weight,
    text: test ? brief(input) : name(index),
  }));
  if (inputs.length > MOST_INPUTS) inputs.splice(1, inputs.length - 2, { text: "⋮" });
  const x0 = book.x0Sign * book.x0;
  if (!passesOrigin(request)) inputs.unshift({ weight: b / x0, text: `${book.x}₀=${brief(x0)}` });
  return inputs;
}

/** Inputs, weights as edges, their sum and its sign; with a test, that point's numbers. */
function Unit({ shown, test }: Props) {
  const inputs = inputsOf({ shown, test });
  const output = test
    ? formatTarget(shown.request, test.predicted)
    : notationOf(shown.request).activation;
  const heaviest = Math.max(...inputs.map(({ weight = 0 }) => Math.abs(weight))) || 1;
  return (
    <svg class="neuron" viewBox={`0 0 168 ${HEIGHT}`} role="img" aria-label={t("neuron")}>
      {inputs.map(({ weight, text }, i) => {
        const y = MIDDLE + (i - (inputs.length - 1) / 2) * (inputs.length > 3 ? 28 : 38);
        return (
          <g key={i}>
            {weight !== undefined && (
              <>
                <path
                  d={`M${INPUT_X} ${y}H74C92 ${y} 84 ${MIDDLE} ${SUM_X} ${MIDDLE}`}
                  style={{
                    stroke: colorOf(weight),
                    strokeWidth: 1 + (3 * Math.abs(weight)) / heaviest,
                  }}
                />
                <rect x={1} y={y - 10} width={36} height={20} rx={10} />
                <text x={41} y={y - 9} class="weight edge" {...within(50, brief(weight))}>
                  {brief(weight)}
                </text>
              </>
            )}
            <text x={INPUT_X} y={y} {...within(29, text)}>
              {svgFormula(text)}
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
      <text x={SUM_X + 2} y={MIDDLE + 26} class="weight">
        {test && brief(test.score)}
      </text>
      <text x={SIGN_X} y={MIDDLE + 26} class="weight" {...within(30, output)}>
        {output}
      </text>
    </svg>
  );
}

/** A neuron for each class, and the highest score winning. Of many, the best few are drawn. */
function Layer({ shown, test }: Props) {
  const { classes } = shown.rows;
  const scores = test?.scores;
  const winner = scores ? maxIndex(scores) : -1;
  const name = String(classes[winner] ?? "").replace(/(.{9}).{2,}/u, "$1…");
  const drawn = [...classes.keys()]
    .sort((a, b) => (scores ? scores[b] - scores[a] : 0))
    .slice(0, MOST_CLASSES)
    .sort((a, b) => a - b);
  return (
    <svg class="neuron layer" viewBox={`0 0 168 ${HEIGHT}`} role="img" aria-label={t("neurons")}>
      {drawn.map((k, i) => {
        const y = MIDDLE + (i - (drawn.length - 1) / 2) * Math.min(30, HEIGHT / drawn.length);
        const stroke = classToken(k);
        return (
          <g key={k}>
            <path d={`M22 ${MIDDLE}C32 ${MIDDLE} 26 ${y} 38 ${y}`} style={{ stroke }} />
            <path
              d={`M120 ${y}C132 ${y} 126 ${MIDDLE} 136 ${MIDDLE}`}
              style={k === winner ? { stroke, strokeWidth: 3.5 } : { strokeWidth: 0.75 }}
            />
            <rect x={38} y={y - 9} width={82} height={18} rx={9} style={{ stroke }} />
            <text x={79} y={y}>
              {svgFormula(plainly(ofClass(shown, "s", k)))}
              {scores && formatEquations(` = ${brief(scores[k])}`)}
            </text>
          </g>
        );
      })}
      <circle cx={12} cy={MIDDLE} r={11} />
      <text x={12} y={MIDDLE}>
        {svgFormula(notationOf(shown.request).x)}
      </text>
      <rect x={135} y={MIDDLE - 14} width={32} height={28} rx={7} />
      <text x={151} y={MIDDLE}>
        max
      </text>
      <text x={name.length > 5 ? 147 : 151} y={MIDDLE + 26} class="weight" {...within(42, name)}>
        {name}
      </text>
    </svg>
  );
}

export function Neuron(props: Props) {
  const { weights } = shownOf(props.shown);
  // A vote is many neurons, and none of them is the model.
  if (!weights || weights.vote) return null;
  return props.shown.rows.classes.length > 2 ? <Layer {...props} /> : <Unit {...props} />;
}
