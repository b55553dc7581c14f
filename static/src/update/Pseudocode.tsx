import { computed } from "@preact/signals";
import type { Moment } from "../run/moment";
import { phase } from "../run/player";
import { Formula } from "../ui/Formula";
import { t } from "./messages";

type Part = "start" | "pick" | "test" | "update" | "repeat";

const animatedPart = computed(
  (): Part => (phase.value < 0.1 ? "pick" : phase.value < 0.3 ? "test" : "update"),
);

function activePart({ before, passing, state }: Moment): Part {
  if (passing !== undefined) return "test";
  if (before) return animatedPart.value;
  return state.update === 0 ? "start" : "repeat";
}

export function Pseudocode({ shown }: { shown: Moment }) {
  const { zero = "mistake", step, bias = true, margin } = shown.request;
  const test = zero === "mistake" || margin ? `y_i(w·x_i + b) ≤ ${margin ?? 0}` : "ŷ ≠ y_i";
  const change = step === "error" ? "η(y_i − ŷ)" : "η y_i";
  const lines: [Part, string][] = [
    ["start", t("codeStart")],
    ["pick", t("codePick")],
    ["test", t("codeIf", { test })],
    ["update", `w ← w + ${change} x_i`],
  ];
  if (bias) lines.push(["update", `b ← b + ${change}`]);
  lines.push(["repeat", t("codeRepeat")]);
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
