import { setView, viewKey } from "../../state/scene/scene";
import { Fold } from "../../ui/Fold";
import { Show } from "../../ui/lazy";
import { VariantsInUse } from "./InUse";
import { t } from "./messages";

const isOpen = viewKey("variants");
const options = { id: "variants", load: () => import("./VariantOptions") };

export function Variants() {
  return (
    <Fold
      summary={t("variants")}
      inUse={<VariantsInUse />}
      open={!!isOpen.value}
      onToggle={(open) => setView({ variants: open || undefined })}
    >
      {isOpen.value && <Show part={options} />}
    </Fold>
  );
}
