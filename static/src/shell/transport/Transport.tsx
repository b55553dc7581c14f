import { computed } from "@preact/signals";
import {
  chosenSpeed,
  goTo,
  playing,
  SPEEDS,
  speed,
  stepBack,
  stepForward,
  togglePlay,
} from "../../state/run/player";
import { restart, run, shownRun } from "../../state/run/session";
import { END, step } from "../../state/scene/scene";
import { status } from "../../state/status";
import { Announcer } from "../../ui/announce";
import { Slider } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { type Part, Slot } from "../../ui/lazy";
import { canContinue, continueFromHere } from "../settings/continuing";
import { t } from "./messages";
import "./transport.css";

/** The number of updates that the timeline spans. */
const runLength = computed(() => shownRun.value?.length ?? 0);

const idle = computed(() => !run.value);

function StatusLine() {
  const { text, tone } = status.value;
  return (
    <div class="status-line">
      <p role="status" class={tone} aria-live="off">
        {text}
      </p>
      {run.value?.error && (
        <button type="button" class="link" onClick={restart}>
          {t("retry")}
        </button>
      )}
      {canContinue.value && (
        <button type="button" class="link" title={t("continueAbout")} onClick={continueFromHere}>
          {t("continue")}
        </button>
      )}
    </div>
  );
}

function Timeline({ marks }: { marks: Part[] }) {
  const length = runLength.value;
  const at = Math.min(step.value, length);
  return (
    <div class="timeline">
      <input
        type="range"
        class="scrubber"
        aria-label={t("timeline")}
        max={length}
        value={at}
        disabled={idle.value}
        style={{ "--filled": length ? at / length : 0 }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <Slot parts={marks} />
    </div>
  );
}

function Buttons() {
  const disabled = idle.value;
  return (
    <div class="transport-buttons">
      <IconButton
        label={t("reset")}
        shortcut="Home"
        icon="M5 5v10M15 5l-7 5 7 5z"
        filled
        disabled={disabled}
        onClick={() => goTo(0)}
      />
      <IconButton
        label={t("back")}
        shortcut="←"
        icon="M12.5 4.5L7 10l5.5 5.5"
        disabled={disabled}
        onClick={stepBack}
      />
      <IconButton
        class="icon-button play"
        label={t(playing.value ? "pause" : "play")}
        shortcut={t("space")}
        icon={playing.value ? "M6 5h1.5v10H6zM12.5 5H14v10h-1.5z" : "M7 4.5l9 5.5-9 5.5z"}
        filled
        disabled={disabled}
        onClick={togglePlay}
      />
      <IconButton
        label={t("step")}
        shortcut="→"
        icon="M7.5 4.5L13 10l-5.5 5.5"
        disabled={disabled}
        onClick={stepForward}
      />
      <IconButton
        label={t("toEnd")}
        shortcut="End"
        icon="M15 5v10M5 5l7 5-7 5z"
        filled
        disabled={disabled}
        onClick={() => goTo(END)}
      />
    </div>
  );
}

export function Transport({ marks }: { marks: Part[] }) {
  return (
    <div class="transport">
      <StatusLine />
      <Announcer />
      <Buttons />
      <Timeline marks={marks} />
      <Slider
        label={t("speed")}
        stops={SPEEDS}
        value={speed.value}
        text={Number.isFinite(speed.value) ? t("perSecond", { n: speed.value }) : t("flatOut")}
        onChange={(value) => {
          chosenSpeed.value = value;
        }}
      />
    </div>
  );
}
