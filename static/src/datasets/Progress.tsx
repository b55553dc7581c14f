import { useEffect } from "preact/hooks";
import { goTo, pause } from "../run/player";
import { moment, revision, run } from "../run/session";
import { step } from "../scene/scene";
import { t } from "./messages";

/** Of the model on show: the kept one, where weights are kept. */
function Accuracy() {
  void revision.value;
  const { state, run, ended } = moment.value ?? {};
  const { train, test } = run?.result ?? {};
  const rows = run?.started?.rows ?? train?.rows;
  const accuracy = (errors?: number | null, count?: number) =>
    typeof errors === "number" && count ? (1 - errors / count).toFixed(4) : "";
  const ofTrain = accuracy(ended ? train?.errors : (state?.kept_errors ?? state?.errors), rows);
  const testErrors = ended ? test?.errors : (state?.kept_test_errors ?? state?.test_errors);
  const ofTest = accuracy(testErrors, run?.started?.test_rows);
  return (
    <div class="progress-line training">
      {ofTrain && state?.kept_errors !== undefined && <span>{t("keptModel")}</span>}
      {ofTrain && (
        <span>
          {t("trainAccuracy")} <b>{ofTrain}</b>
        </span>
      )}
      {ofTest && (
        <span>
          {t("testAccuracy")} <b>{ofTest}</b>
        </span>
      )}
    </div>
  );
}

/** How far the server has come with a large dataset, and a way to stop it. */
export default function Progress() {
  void revision.value;
  const current = run.value;
  const { timeline, progress, stopped } = current ?? {};
  const isPastStop = !!stopped && !!timeline && step.value > timeline.last;
  useEffect(() => {
    if (isPastStop && timeline) goTo(timeline.last);
  }, [isPastStop, timeline]);
  if (!current || current.error) return null;
  if (current.result || !current.isLarge) return <Accuracy />;
  const n = Math.max(progress?.updates ?? 0, timeline?.last ?? 0);
  const k = progress?.epochs ?? timeline?.at(timeline.last)?.epoch ?? 0;
  const { max_epochs, max_updates } = current.request;
  const share = Math.max(
    max_epochs ? (k - 0.5) / max_epochs : 0,
    max_updates ? n / max_updates : 0,
  );
  const passes = k > 0 && (max_epochs ? t("passOf", { k, n: max_epochs }) : t("pass", { k }));
  const text = [t(stopped ? "stopped" : "training"), passes, t("updates", { n })];
  const toggle = () => {
    pause();
    current.setStopped(!stopped);
  };
  return (
    <div class="progress-line training">
      <span>{text.filter(Boolean).join(" · ")}</span>
      {share > 0 || stopped ? (
        <progress aria-label={t("training")} value={Math.max(share, 0)} />
      ) : (
        <progress aria-label={t("training")} />
      )}
      <button type="button" onClick={toggle}>
        {t(stopped ? "resume" : "stop")}
      </button>
    </div>
  );
}
