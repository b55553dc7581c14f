import { answerOf, keptState } from "../run/kept";
import { weightsOf } from "../run/score";
import { moment } from "../run/session";
import { formatNumber, formatVector } from "../ui/format";
import { t } from "./messages";
import { Equation } from "./Working";

/** What pocket, averaging or voting holds at this step, and how it does. */
export default function KeptNote() {
  const shown = moment.value;
  const keep = shown?.request.keep;
  if (!shown || !keep || keep === "last") return null;
  const { state, request } = shown;
  const answer = answerOf(shown);
  const errors = answer?.train.errors ?? state.kept_errors ?? 0;
  const testErrors = answer?.test?.errors ?? state.kept_test_errors;
  const kept = !request.kernel && keptState(shown);
  const line = kept && weightsOf(kept);
  const source = {
    pocket: () => t(state.kept ? "pocket" : "pocketStart", { k: state.kept ?? 0 }),
    averaged: () => t("averaged"),
    voted: () => t("voted", { n: state.update + 1 }),
  }[keep]();
  return (
    <p class="kept-note">
      {source} · {t("keptWrong", { n: errors })}
      {testErrors != null && ` · ${t("testWrong", { n: testErrors })}`}
      {line && (
        <span>
          <Equation sides={[`w = ${formatVector(line.w, 4)},  b = ${formatNumber(line.b, 4)}`]} />
        </span>
      )}
    </p>
  );
}
