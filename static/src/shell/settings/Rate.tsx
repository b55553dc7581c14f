import { patiently } from "../../api/outage";
import { edit } from "../../state/scene/history";
import { stretchesOf } from "../../state/scene/rates";
import { request } from "../../state/scene/scene";
import { NumberField } from "../../ui/fields";
import { Show } from "../../ui/lazy";
import { currentStretch } from "./continuing";
import { labelOf, rulesOf } from "./Option";

const stretches = { id: "stretches", load: () => import("./Stretches") };

function setRate(learning_rate: number): void {
  const i = currentStretch.value - 1;
  if (i < 0) edit({ learning_rate });
  else void patiently(() => import("./laterRate")).then((it) => it.setLaterRate(i, learning_rate));
}

/** The η of the next update. Editing it leaves earlier stretches of the run as they were. */
export function Rate() {
  const all = stretchesOf(request.value);
  return (
    <>
      <NumberField
        label={labelOf("learning_rate")}
        value={all[currentStretch.value].learning_rate}
        {...rulesOf("learning_rate")}
        onChange={setRate}
      />
      {all.length > 1 && <Show part={stretches} />}
    </>
  );
}
