import { computed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../api/http";
import type { Result, Schemas } from "../../api/types";
import { goTo } from "../../state/run/player";
import { isCurrent, moment } from "../../state/run/session";
import { edit } from "../../state/scene/history";
import { t } from "./messages";

/** Edits come in bursts, and only the last is worth two more runs. */
const QUIET_MS = 400;
/** Larger runs are compared only on request. */
const MOST_UNASKED = { numbers: 50_000, updates: 200_000 };

const finished = computed(() => (isCurrent.value ? moment.value?.run.result : undefined));
const isSmall = computed(() => {
  const { rows, run } = moment.value ?? {};
  const numbers = (run?.started?.rows ?? 0) * (rows?.x[0]?.length ?? 0);
  const updates = finished.value?.updates ?? 0;
  return numbers <= MOST_UNASKED.numbers && updates <= MOST_UNASKED.updates;
});

/** Says from which update float64 and exact arithmetic part, and switches between them. */
export default function RoundingNote() {
  const result = finished.value;
  const found = useSignal<[Result, Schemas["RoundingResult"]] | null>(null);
  const asked = useSignal<Result | null>(null);
  const isWanted = isSmall.value || asked.value === result;
  useEffect(() => {
    const request = moment.peek()?.request;
    if (!result || !isWanted) return;
    const abort = new AbortController();
    const compare = () =>
      api<Schemas["RoundingResult"]>("rounding", request, { signal: abort.signal }).then(
        (answer) => {
          found.value = [result, answer];
        },
        // The link to ask comes back, and nothing else depends on the answer.
        () => {
          asked.value = null;
        },
      );
    const timer = setTimeout(compare, QUIET_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [result, isWanted]);

  if (!result) return null;
  if (!isWanted) {
    const ask = () => {
      asked.value = result;
    };
    return (
      <p class="note">
        <button type="button" class="link" onClick={ask}>
          {t("compareArithmetic")}
        </button>
      </p>
    );
  }
  const answer = found.value?.[0] === result ? found.value[1] : null;
  const update = answer?.update;
  if (!answer?.exact || !update) {
    const text = !answer ? "comparing" : answer.exact ? "sameArithmetic" : "noExact";
    return isSmall.value ? null : <p class="note">{t(text)}</p>;
  }
  const other = result.arithmetic === "exact" ? "float64" : "exact";
  const { status, updates } = answer[other] ?? answer.exact;
  const outcome = status === "converged" ? t("andConverges", { n: updates }) : "";
  return (
    <p class="note rounding">
      {t(`${other}Differs`, { k: update, outcome })}{" "}
      <button type="button" class="link" onClick={() => goTo(update)}>
        {t("showUpdate")}
      </button>{" "}
      <button type="button" class="link" onClick={() => edit({ arithmetic: other })}>
        {t(`${other}Switch`)}
      </button>
    </p>
  );
}
