import { batch } from "@preact/signals";
import { catalogue } from "../../api/language";
import { goTo } from "../../state/run/player";
import { moment } from "../../state/run/session";
import { edit } from "../../state/scene/history";
import { rateAfter, stretchesOf } from "../../state/scene/rates";
import { request, step } from "../../state/scene/scene";
import { formatEquations, formatNumber } from "../../ui/format";
import { currentStretch } from "./continuing";
import { whyFixed } from "./Option";

const t = catalogue({
  from: ["From update {k}: η = {rate}", "从第 {k} 次更新起：η = {rate}"],
  about: [
    "The box sets the η in bold. Any other edit trains again from the start.",
    "上方输入框设置加粗的 η。其他修改都会从头重新训练。",
  ],
  oneRate: ["Use this η throughout", "全程使用这个 η"],
  restart: ["Start anew from these weights", "以当前权重为初值重新开始"],
});

const oneRate = () => ({
  learning_rate: rateAfter(request.value, step.value),
  rate_changes: undefined,
});

/** The way to change the data or the rule mid-way, at the cost of the count and the pass. */
function restartFromHere(): void {
  const { w, b } = moment.value?.state ?? {};
  if (!w || b === undefined) return;
  const { order } = request.value;
  batch(() => {
    edit({ ...oneRate(), init: { w, b }, order: Array.isArray(order) ? [] : order });
    goTo(0);
  });
}

/** Under the η box of a run that has been continued. */
export default function Stretches() {
  return (
    <div class="stretches note">
      {stretchesOf(request.value).map(({ after, learning_rate }, i) => (
        <div key={i} aria-current={i === currentStretch.value}>
          {formatEquations(t("from", { k: after + 1, rate: formatNumber(learning_rate, 3) }))}
        </div>
      ))}
      <div>{t("about")}</div>
      <button type="button" class="link" onClick={() => edit(oneRate())}>
        {t("oneRate")}
      </button>
      {!whyFixed("init") && (
        <button type="button" class="link" onClick={restartFromHere}>
          {t("restart")}
        </button>
      )}
    </div>
  );
}
