import { batch } from "@preact/signals";
import { type Choice, withDefaults } from "../../api/options";
import type { Schemas } from "../../api/types";
import { perClassifier } from "../../maths/alpha";
import { weightsOf } from "../../maths/score";
import type { Line } from "../../maths/weights";
import { goTo } from "../../state/run/player";
import { run } from "../../state/run/session";
import { whyNot } from "../../state/scene/compatible";
import { edit } from "../../state/scene/history";
import { request, setView, view } from "../../state/scene/scene";
import { Checkbox, NumberInput, Select } from "../../ui/fields";
import { subscript } from "../../ui/format";
import { CONVENTIONS, type Convention, conventionOf, hasConventions } from "./conventions";
import { MORE } from "./folds";
import { t } from "./messages";
import { choicesOf, labelOf, Option, OptionList, whyFixed } from "./Option";
import { Rate } from "./Rate";

const MOST_TYPED_WEIGHTS = 5;

function setOrder(name: string): void {
  const order = name === "choose" ? [] : (name as Choice<"order">);
  batch(() => {
    edit({ order });
    if (name === "choose") goTo(0);
  });
}

export function Algorithm() {
  const { order } = withDefaults(request.value);
  const names = Object.keys(CONVENTIONS) as Convention[];
  const current = conventionOf(request.value);
  return (
    <>
      {hasConventions() && (
        <Select<Convention | "custom">
          label={t("convention")}
          value={current ?? "custom"}
          options={(current ? names : [...names, "custom" as const]).map((name) => [name, t(name)])}
          onChange={(name) => name !== "custom" && edit(CONVENTIONS[name])}
        />
      )}
      <Select
        label={labelOf("order")}
        value={Array.isArray(order) ? "choose" : order}
        options={[...choicesOf("order"), ["choose", t("choose")]]}
        onChange={setOrder}
      />
      <Rate />
    </>
  );
}

function StartWeights({ w, b }: Line) {
  const box = (name: string, value: number, init: (value: number) => Line) => (
    <div key={name}>
      <span aria-hidden="true">{name}</span>
      <NumberInput
        label={t("startWeight", { name })}
        value={value}
        onChange={(typed) => edit({ init: init(typed) })}
      />
    </div>
  );
  return (
    <div class="start-weights">
      {w.map((value, i) =>
        box(`w${subscript(i + 1)}`, value, (typed) => ({ w: w.with(i, typed), b })),
      )}
      {withDefaults(request.value).bias && box("b", b, (typed) => ({ w, b: typed }))}
    </div>
  );
}

function Start() {
  const { init } = withDefaults(request.value);
  const reason = whyFixed("init");
  if (reason) return <p class="note">{reason}</p>;
  const typed = typeof init === "string" ? null : weightsOf(init);
  const choose = (name: string) => {
    const { w, b } = run.value?.started ?? {};
    edit({ init: name === "custom" ? { w: w ?? [0, 0], b: b ?? 0 } : (name as Choice<"init">) });
  };
  return (
    <>
      <Select
        label={labelOf("init")}
        value={typeof init === "string" ? init : "custom"}
        options={[...choicesOf("init"), ["custom", t("custom")]]}
        onChange={choose}
      />
      {typed && typed.w.length <= MOST_TYPED_WEIGHTS && <StartWeights {...typed} />}
    </>
  );
}

/** Without a bias b is 0, so a typed one waits in the view until the bias is back. */
function setBias(bias: boolean): void {
  const { init } = request.value;
  batch(() => {
    if (typeof init !== "object") edit({ bias });
    else edit({ bias, init: { w: init.w, b: bias ? waitingBias(init) : undefined } });
    setView({ typedBias: typeof init === "object" && !bias ? init.b : undefined });
  });
}

/** The b that was typed, unless the number of classes has changed since. */
function waitingBias({ w }: Schemas["Start"]): Schemas["Start"]["b"] | undefined {
  const b = view.value.typedBias;
  return [b].flat().length === perClassifier(w).length ? b : undefined;
}

function Bias() {
  const { bias } = withDefaults(request.value);
  return <Checkbox label={labelOf("bias")} value={bias} onChange={setBias} />;
}

function Arithmetic() {
  const reason = whyNot(request.value, "arithmetic", "exact");
  return reason ? <p class="note">{t("onlyFloats", { reason })}</p> : <Option name="arithmetic" />;
}

export function MoreOptions() {
  return <OptionList names={MORE} own={{ init: Start, arithmetic: Arithmetic, bias: Bias }} />;
}
