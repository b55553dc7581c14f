import { batch } from "@preact/signals";
import { range } from "d3-array";
import type { Schemas } from "../../api/types";
import { isDual } from "../../maths/alpha";
import { EXTRA_FEATURES, type ExtraFeature } from "../../maths/features";
import { edit } from "../../state/scene/history";
import { isInline, points } from "../../state/scene/points";
import { request, setView } from "../../state/scene/scene";
import { Formula } from "../../ui/Formula";
import { Checkbox, NumberField, Select } from "../../ui/fields";
import { t } from "./messages";

type Kernel = Schemas["Kernel"];

const KERNELS: Record<Kernel["name"], { start: Kernel; formula: string }> = {
  polynomial: {
    start: { name: "polynomial", degree: 2, gamma: 1, coef0: 1 },
    formula: "K(x, z) = (γ x·z + c)ᵖ",
  },
  rbf: { start: { name: "rbf" }, formula: "K(x, z) = exp(−γ|x − z|²)" },
};
const FRACTIONS = [0.1, 0.2, 0.3, 0.5];
const LARGEST = 1e50;

const named = <Name extends Parameters<typeof t>[0]>(...names: Name[]) =>
  names.map((name): [Name, string] => [name, t(name)]);

function setForm(form: "primal" | "dual"): void {
  batch(() => {
    edit(form === "dual" ? { form } : { form: undefined, kernel: undefined });
    if (form === "dual") setView({ panel: "dual" });
  });
}

function setKernel(name: Kernel["name"] | "none"): void {
  const form = request.value.form === "dual" ? "dual" : undefined;
  edit({ form, kernel: name === "none" ? undefined : KERNELS[name].start });
}

function KernelParameters({ kernel }: { kernel: Kernel }) {
  const set = (change: Partial<Kernel>) => edit({ kernel: { ...kernel, ...change } });
  const width = (points.value.x[0]?.length ?? 2) + (request.value.data.extra_features?.length ?? 0);
  return (
    <>
      <p class="note">
        <Formula text={KERNELS[kernel.name].formula} />
      </p>
      <NumberField
        label={t("gamma")}
        value={kernel.gamma ?? Number.NaN}
        placeholder={`1/${width}`}
        allows={(value) => value > 0 && value <= LARGEST}
        onChange={(gamma) => set({ gamma })}
        onEmpty={() => set({ gamma: undefined })}
      />
      {kernel.name === "polynomial" && (
        <>
          <NumberField
            label={t("coef0")}
            value={kernel.coef0 ?? 1}
            allows={(value) => value >= 0 && value <= LARGEST}
            onChange={(coef0) => set({ coef0 })}
          />
          <NumberField
            label={t("degree")}
            value={kernel.degree ?? 3}
            allows={(value) => range(1, 21).includes(value)}
            onChange={(degree) => set({ degree })}
          />
        </>
      )}
    </>
  );
}

function FeatureSwitches() {
  const { data } = request.value;
  const chosen = data.extra_features ?? [];
  const hasSecond = (points.value.x[0]?.length ?? 2) > 1;
  const names = (Object.keys(EXTRA_FEATURES) as ExtraFeature[]).filter(
    (name) => hasSecond || !name.includes("x2"),
  );
  const toggle = (toggled: ExtraFeature) => {
    const extra_features = names.filter((name) => chosen.includes(name) !== (name === toggled));
    edit({ data: { ...data, extra_features } });
  };
  return (
    <fieldset class="features">
      <legend class="note">{t("features")}</legend>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={chosen.includes(name)}
          onClick={() => toggle(name)}
        >
          {EXTRA_FEATURES[name].text}
        </button>
      ))}
    </fieldset>
  );
}

function TestSplit() {
  const fraction = request.value.test?.fraction ?? 0;
  const shares = [...new Set([0, ...FRACTIONS, fraction])].sort();
  return (
    <Select
      label={t("test")}
      value={String(fraction)}
      options={shares.map((share) => [
        String(share),
        share ? `${Math.round(100 * share)}%` : t("none"),
      ])}
      onChange={(share) => edit({ test: Number(share) ? { fraction: Number(share) } : undefined })}
    />
  );
}

export default function VariantOptions() {
  const { kernel, keep = "last", margin, multiclass = "joint", test } = request.value;
  return (
    <>
      <Select
        label={t("form")}
        value={isDual(request.value) ? "dual" : "primal"}
        options={named("primal", "dual")}
        onChange={setForm}
      />
      <Select
        label={t("kernel")}
        value={kernel?.name ?? "none"}
        options={named("none", "polynomial", "rbf")}
        onChange={setKernel}
      />
      {kernel && <KernelParameters kernel={kernel} />}
      <FeatureSwitches />
      <Select
        label={t("keep")}
        value={keep}
        options={named("last", "pocket", "averaged", "voted")}
        onChange={(name) => edit({ keep: name })}
      />
      {points.value.classes.length > 2 && (
        <Select
          label={t("multiclass")}
          value={multiclass}
          options={named("joint", "one-vs-rest")}
          onChange={(name) => edit({ multiclass: name })}
        />
      )}
      {isInline.value && !test?.x && !test?.id && <TestSplit />}
      <NumberField
        label={t("requiredMargin")}
        value={margin ?? Number.NaN}
        placeholder={t("none")}
        allows={(value) => value >= 0 && value <= LARGEST}
        onChange={(value) => edit({ margin: value })}
        onEmpty={() => edit({ margin: undefined })}
      />
      <Checkbox
        label={t("batch")}
        value={!!request.value.batch}
        onChange={(on) => edit({ batch: on || undefined })}
      />
    </>
  );
}
