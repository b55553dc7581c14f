import { edit } from "../../state/scene/history";
import { stretchesOf } from "../../state/scene/rates";
import { request } from "../../state/scene/scene";
import { NumberField } from "../../ui/fields";
import { Show } from "../../ui/lazy";
import { currentStretch } from "./continuing";
import { t } from "./messages";

const stretches = { id: "stretches", load: () => import("./Stretches") };

function setRate(learning_rate: number): void {
  const { rate_changes: changes = [] } = request.value;
  const i = currentStretch.value - 1;
  if (i < 0) edit({ learning_rate });
  else edit({ rate_changes: changes.with(i, { ...changes[i], learning_rate }) });
}

/** The η of the next update. Editing it leaves earlier stretches of the run as they were. */
export function Rate() {
  const all = stretchesOf(request.value);
  return (
    <>
      <NumberField
        label={t("rate")}
        value={all[currentStretch.value].learning_rate}
        allows={(value) => value > 0}
        onChange={setRate}
      />
      {all.length > 1 && <Show part={stretches} />}
    </>
  );
}
