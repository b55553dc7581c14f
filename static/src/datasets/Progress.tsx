import { useEffect } from "preact/hooks";
import { goTo, pause } from "../run/player";
import { revision, run } from "../run/session";
import { step } from "../scene/scene";
import { t } from "./messages";

/** How far the server has come with a large dataset, and a way to stop it. */
export default function Progress() {
  void revision.value;
  const current = run.value;
  const { timeline, progress, stopped } = current ?? {};
  const isPastStop = !!stopped && !!timeline && step.value > timeline.last;
  useEffect(() => {
    if (isPastStop && timeline) goTo(timeline.last);
  }, [isPastStop, timeline]);
  if (!current?.isLarge || current.result || current.error) return null;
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
