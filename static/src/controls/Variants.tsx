import { request, setView, viewKey } from "../scene/scene";
import { Fold } from "../ui/Fold";
import { Show } from "../ui/lazy";
import { t } from "./messages";

const isOpen = viewKey("variants");
const options = { id: "variants", load: () => import("./VariantOptions") };

/** Says how many variants are on, so that folding hides none. */
export function Variants() {
  const { form, kernel, keep = "last", batch, margin, multiclass, test, data } = request.value;
  const inUse = [
    form === "dual" || kernel,
    keep !== "last",
    batch,
    margin != null,
    multiclass === "one-vs-rest",
    test?.fraction,
    data.extra_features?.length,
  ].filter(Boolean).length;
  return (
    <Fold
      summary={
        <>
          {t("variants")}
          {inUse > 0 && <small class="in-use">{t("inUse", { n: inUse })}</small>}
        </>
      }
      open={!!isOpen.value}
      onToggle={(open) => setView({ variants: open || undefined })}
    >
      {isOpen.value && <Show part={options} />}
    </Fold>
  );
}
