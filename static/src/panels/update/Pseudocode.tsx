import { computed } from "@preact/signals";
import { say } from "../../api/language";
import { withDefaults } from "../../api/options";
import { ruleOf } from "../../api/rules/rules";
import { isDual } from "../../maths/alpha";
import type { Moment } from "../../state/run/moment";
import { phase } from "../../state/run/player";
import { rateVaries } from "../../state/scene/rates";
import { Formula } from "../../ui/Formula";
import { formatNumber } from "../../ui/format";
import { t } from "./messages";
import { inputName, isJoint, letters, product } from "./notation";

type Part = "start" | "pick" | "test" | "update" | "rate" | "repeat";

const animatedPart = computed(
  (): Part => (phase.value < 0.1 ? "pick" : phase.value < 0.3 ? "test" : "update"),
);

function activePart({ before, passing, state }: Moment): Part {
  if (passing !== undefined) return "test";
  if (before) return animatedPart.value;
  return state.update === 0 ? "start" : "repeat";
}

function rateLines({ request }: Moment): [Part, string][] {
  if (!rateVaries(request)) return [];
  return withDefaults(request).rate_changes.map(({ after, learning_rate }) => [
    "rate",
    t("codeRate", { k: after, rate: formatNumber(learning_rate) }),
  ]);
}

/** The rule's test, or null where every row is an update; and the score that it looks at. */
function testOf(shown: Moment): { test: string | null; formula: string } {
  const options = withDefaults(shown.request);
  const k = shown.rows.classes.length > 2 ? "_k" : "";
  const formula = isDual(options)
    ? `Σα_j y_j ${options.kernel ? "K" : "G"}_ji + b${k}`
    : `w${k}·${inputName(shown, "i")} + b${k}`;
  const margin = formatNumber(options.margin ?? 0);
  const leadTest = options.margin == null ? "argmax s ≠ y" : `s_y − s_r ≤ ${margin}`;
  const parts = { label: letters(shown, "i").y, formula, margin };
  return { test: isJoint(shown) ? leadTest : ruleOf(options).test(parts, options), formula };
}

function updateLines(shown: Moment): string[] {
  const options = withDefaults(shown.request);
  const { bias, batch, keep } = options;
  const [rule, dual, joint] = [ruleOf(options), isDual(options), isJoint(shown)];
  const k = shown.rows.classes.length > 2 ? "_k" : "";
  const [x, parts, sum] = [inputName(shown, "i"), letters(shown, "i"), batch ? ["Σ_M"] : []];
  const size = rule.alphaStep(parts, options);
  const [eta, ...factors] = rule.coefficient(parts, options);
  const change = product([eta, ...sum, ...factors]);

  const lines = joint
    ? ["w_y ← w_y +", "w_r ← w_r −"].map((start) => [start, size, ...sum, x].join(" "))
    : [`w${k} ← w${k} + ${change} ${x}`];
  if (dual) lines.splice(0, 2, `α_i ← α_i + ${size}${batch ? ", i ∈ M" : ""}`);
  if (dual && joint) lines.push(t("codeBoth"));
  if (bias) lines.push(joint ? t("codeBiases") : `b${k} ← b${k} + ${change}`);
  if (keep !== "last") lines.push(t(`${keep}Code`));
  return lines;
}

function linesOf(shown: Moment): [Part, string][] {
  const { request, rows } = shown;
  const { test, formula } = testOf(shown);
  const many = isJoint(shown) ? "codeRival" : "codeEachClass";
  const one = rows.classes.length > 2 ? many : "codePick";
  const condition = test && (request.batch ? test : t("codeIf", { test }));
  return [
    ["start", isDual(request) ? "α ← 0, b ← 0" : t("codeStart")],
    ["pick", t(request.batch ? (test ? "codeCollect" : "codeAll") : one)],
    ["test", condition ?? `${letters(shown, "i").s} ← ${formula}`],
    ...updateLines(shown).map((text): [Part, string] => ["update", text]),
    ...rateLines(shown),
    ["repeat", say(ruleOf(request).repeat)],
  ];
}

export function Pseudocode({ shown }: { shown: Moment }) {
  const lines = linesOf(shown);
  const active = activePart(shown);
  return (
    <ol
      class={testOf(shown).test ? "pseudocode conditional" : "pseudocode"}
      aria-label={t("pseudocode")}
    >
      {lines.map(([part, text]) => (
        <li key={text} class={part} aria-current={part === active}>
          <Formula text={text} />
        </li>
      ))}
    </ol>
  );
}
