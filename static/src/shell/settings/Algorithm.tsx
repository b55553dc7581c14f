import { batch } from "@preact/signals";
import { hasPasses } from "../../api/options";
import type { Schemas } from "../../api/types";
import { isDual, perClassifier } from "../../maths/alpha";
import { weightsOf } from "../../maths/score";
import type { Line } from "../../maths/weights";
import { goTo } from "../../state/run/player";
import { run } from "../../state/run/session";
import { cannotBeExact } from "../../state/scene/compatible";
import { edit } from "../../state/scene/history";
import { request, setView, view } from "../../state/scene/scene";
import { Checkbox, NumberField, NumberInput, Select } from "../../ui/fields";
import { subscript } from "../../ui/format";
import { CONVENTIONS, type Convention, conventionOf, hasZeroRule, STEPS } from "./conventions";
import { t } from "./messages";
import { Rate } from "./Rate";

const ORDERS = ["cyclic", "shuffle", "shuffle-once", "first", "random", "choose"] as const;
const MOST_TYPED_WEIGHTS = 5;

function setOrder(name: (typeof ORDERS)[number]): void {
  const order = name === "choose" ? [] : name;
  batch(() => {
    edit({ order });
    if (name === "choose") goTo(0);
  });
}

export function Algorithm() {
  const { order = "cyclic" } = request.value;
  const names = Object.keys(CONVENTIONS) as Convention[];
  const current = conventionOf(request.value);
  return (
    <>
      {hasZeroRule() && (
        <Select<Convention | "custom">
          label={t("convention")}
          value={current ?? "custom"}
          options={(current ? names : [...names, "custom" as const]).map((name) => [name, t(name)])}
          onChange={(name) => name !== "custom" && edit(CONVENTIONS[name])}
        />
      )}
      <Select
        label={t("order")}
        value={Array.isArray(order) ? "choose" : order}
        options={ORDERS.map((name) => [name, t(name)])}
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
      {request.value.bias !== false && box("b", b, (typed) => ({ w, b: typed }))}
    </div>
  );
}

function Start() {
  const { init = "zeros" } = request.value;
  const typed = typeof init === "string" ? null : weightsOf({ w: init.w, b: init.b ?? 0 });
  const choose = (name: "zeros" | "random" | "custom") => {
    const { w, b } = run.value?.started ?? {};
    edit({ init: name === "custom" ? { w: w ?? [0, 0], b: b ?? 0 } : name });
  };
  return (
    <>
      <Select
        label={t("start")}
        value={typeof init === "string" ? init : "custom"}
        options={[
          ["zeros", t("zeros")],
          ["random", t("randomStart")],
          ["custom", t("custom")],
        ]}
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

export function MoreOptions() {
  const options = request.value;
  const limit = (name: "max_updates" | "max_epochs", label: string) => (
    <NumberField
      label={label}
      value={options[name] ?? Number.NaN}
      placeholder={t("noLimit")}
      isCount
      onChange={(value) => edit({ [name]: value })}
      onEmpty={() => edit({ [name]: undefined })}
    />
  );
  return (
    <>
      {isDual(options) ? <p class="note">{t("dualStart")}</p> : <Start />}
      {hasZeroRule() && (
        <Select
          label={t("zero")}
          value={options.zero ?? "mistake"}
          options={[
            ["mistake", t("zeroMistake")],
            ["positive", t("zeroPositive")],
            ["negative", t("zeroNegative")],
          ]}
          onChange={(zero) => edit({ zero })}
        />
      )}
      <Select
        label={t("rule")}
        value={options.step ?? "label"}
        options={[
          ["label", STEPS.label],
          ["error", STEPS.error],
        ]}
        onChange={(step) => edit({ step })}
      />
      {cannotBeExact(options) ? (
        <p class="note">{t("onlyFloats")}</p>
      ) : (
        <Select
          label={t("arithmetic")}
          value={options.arithmetic ?? "auto"}
          options={[
            ["auto", t("auto")],
            ["exact", t("exact")],
            ["float64", t("float64")],
          ]}
          onChange={(arithmetic) => edit({ arithmetic })}
        />
      )}
      <NumberField
        label={t("seed")}
        value={options.seed ?? 0}
        isCount
        onChange={(seed) => edit({ seed })}
      />
      {limit("max_updates", t("maxUpdates"))}
      {hasPasses(options) && limit("max_epochs", t("maxEpochs"))}
      <Checkbox label={t("bias")} value={options.bias ?? true} onChange={setBias} />
    </>
  );
}
