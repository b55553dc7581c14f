import { computed } from "@preact/signals";
import { withDefaults } from "../../api/options";
import { isDual } from "../../maths/alpha";
import type { Moment } from "../../state/run/moment";
import { phase } from "../../state/run/player";
import { rateVaries } from "../../state/scene/rates";
import { Formula } from "../../ui/Formula";
import { formatNumber } from "../../ui/format";
import { t } from "./messages";
import { inputName, isJoint, testsProduct } from "./notation";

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

function linesOf(shown: Moment): [Part, string][] {
  const { step, bias, margin, batch, kernel, keep } = withDefaults(shown.request);
  const [dual, joint] = [isDual(shown.request), isJoint(shown)];
  const k = shown.rows.classes.length > 2 ? "_k" : "";
  const [x, y] = [inputName(shown, "i"), k ? "y" : "y_i"];
  const bar = formatNumber(margin ?? 0);
  const product = dual ? `Σα_j y_j ${kernel ? "K" : "G"}_ji` : `w${k}·${x}`;
  const signTest = testsProduct(shown) ? `${y}(${product} + b${k}) ≤ ${bar}` : `ŷ ≠ ${y}`;
  const leadTest = margin == null ? "argmax s ≠ y" : `s_y − s_r ≤ ${bar}`;
  const test = joint ? leadTest : signTest;
  const [sum, size] = [batch ? " Σ_M " : " ", step === "error" ? "2η" : "η"];
  const change = step === "error" ? `η${sum.trimEnd()}(${y} − ŷ)` : `η${sum}${y}`;

  const updates = joint
    ? [`w_y ← w_y + ${size}${sum}${x}`, `w_r ← w_r − ${size}${sum}${x}`]
    : [`w${k} ← w${k} + ${change} ${x}`];
  if (dual) updates.splice(0, 2, `α_i ← α_i + ${size}${batch ? ", i ∈ M" : ""}`);
  if (dual && joint) updates.push(t("codeBoth"));
  if (bias) updates.push(joint ? t("codeBiases") : `b${k} ← b${k} + ${change}`);
  if (keep !== "last") updates.push(t(`${keep}Code`));
  const pick = batch ? "codeCollect" : joint ? "codeRival" : k ? "codeEachClass" : "codePick";
  return [
    ["start", dual ? "α ← 0, b ← 0" : t("codeStart")],
    ["pick", t(pick)],
    ["test", batch ? test : t("codeIf", { test })],
    ...updates.map((text): [Part, string] => ["update", text]),
    ...rateLines(shown),
    ["repeat", t("codeRepeat")],
  ];
}

export function Pseudocode({ shown }: { shown: Moment }) {
  const lines = linesOf(shown);
  const active = activePart(shown);
  return (
    <ol class="pseudocode" aria-label={t("pseudocode")}>
      {lines.map(([part, text]) => (
        <li key={text} class={part} aria-current={part === active}>
          <Formula text={text} />
        </li>
      ))}
    </ol>
  );
}
