// The folded settings that are not at their default. Folding must hide nothing that shapes the run.
import { isDual } from "../../maths/alpha";
import { EXTRA_FEATURES } from "../../maths/features";
import { request } from "../../state/scene/scene";
import { formatNumber, formatVector } from "../../ui/format";
import { conventionOf, hasZeroRule, STEPS } from "./conventions";
import { t } from "./messages";

type Name = Parameters<typeof t>[0];

const setting = (name: Name, value: string | number) => t("setting", { name: t(name), value });

function InUse({ settings }: { settings: (string | false | undefined)[] }) {
  return (
    <>
      {settings.filter(Boolean).map((text) => (
        <small key={text} class="in-use">
          {text}
        </small>
      ))}
    </>
  );
}

export function MoreInUse() {
  const { init, zero, step, arithmetic, seed, max_updates, max_epochs, bias } = request.value;
  const isNamedAbove = hasZeroRule() && !!conventionOf(request.value);
  const settings = [
    init === "random" && setting("start", t("randomStart")),
    typeof init === "object" &&
      setting("start", formatVector([init.w, init.b ?? []].flat(2), 3, 3)),
    !isNamedAbove && zero === "positive" && setting("zero", t("zeroPositive")),
    !isNamedAbove && zero === "negative" && setting("zero", t("zeroNegative")),
    !isNamedAbove && step === "error" && setting("rule", STEPS.error),
    arithmetic && arithmetic !== "auto" && setting("arithmetic", t(arithmetic)),
    !!seed && setting("seed", String(seed)),
    max_updates != null && setting("maxUpdates", max_updates),
    max_epochs != null && setting("maxEpochs", max_epochs),
    bias === false && t("noBias"),
  ];
  return <InUse settings={settings} />;
}

export function VariantsInUse() {
  const { kernel, keep, batch, margin, multiclass, test, data } = request.value;
  const settings = [
    isDual(request.value) && t(kernel?.name ?? "dual"),
    data.extra_features?.map((name) => EXTRA_FEATURES[name].text).join(", "),
    keep && keep !== "last" && t(keep),
    multiclass === "one-vs-rest" && t(multiclass),
    !!test?.fraction && setting("test", `${formatNumber(100 * test.fraction)}%`),
    margin != null && setting("requiredMargin", formatNumber(margin)),
    batch && t("batched"),
  ];
  return <InUse settings={settings} />;
}
