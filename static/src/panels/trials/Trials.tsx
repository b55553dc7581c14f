import { batch, computed } from "@preact/signals";
import { maxIndex, minIndex } from "d3-array";
import { useId } from "preact/hooks";
import { withDefaults } from "../../api/options";
import { isDual } from "../../maths/alpha";
import { goTo } from "../../state/run/player";
import { moment } from "../../state/run/session";
import { edit } from "../../state/scene/history";
import { END, request, setView, viewKey } from "../../state/scene/scene";
import { readNumber } from "../../ui/fields";
import { t as shared } from "../theory/messages";
import { Histogram } from "./Histogram";
import * as job from "./job";
import { t } from "./messages";
import "../theory/theory.css";
import "./trials.css";

const USUAL_TRIALS = 1000;
const chosenCount = viewKey("trials");
const hasRun = computed(() => !!moment.value);

/** Errors are shares of these counts, which are the same under every seed. */
let lastCounts = { train: 1, test: 1 };
const rowCounts = computed(() => {
  const result = moment.value?.run.result;
  const [train, test] = [result?.train.rows, result?.test?.rows ?? 1];
  if (train && (train !== lastCounts.train || test !== lastCounts.test)) {
    lastCounts = { train, test };
  }
  return lastCounts;
});

function NothingRandom() {
  const { batch: isBatch } = request.value;
  return (
    <>
      <p>{t("fixed")}</p>
      <div class="row">
        {!isBatch && (
          <button type="button" onClick={() => edit({ order: "shuffle-once" })}>
            {t("shuffle")}
          </button>
        )}
        {!isDual(request.value) && (
          <button type="button" onClick={() => edit({ init: "random" })}>
            {t("randomStart")}
          </button>
        )}
      </div>
    </>
  );
}

function Outcome({ trials }: { trials: job.Trials }) {
  const { updates, trainError, testError, lines, firstSeed } = trials;
  const { train, test } = rowCounts.value;
  const perfect = trainError.filter((error) => error === 0).length;
  const extremes = { shortest: minIndex(updates), longest: maxIndex(updates) };
  const lengthsDiffer = extremes.shortest !== extremes.longest;
  const watch = (trial: number) =>
    batch(() => {
      edit({ seed: firstSeed + trial });
      goTo(END);
    });
  return (
    <>
      {lengthsDiffer ? (
        <Histogram title={shared("updates")} values={updates} unit={1} />
      ) : (
        <p>{t("same", { n: updates[0] })}</p>
      )}
      {perfect < updates.length && (
        <Histogram title={t("trainError")} values={trainError} unit={1 / train} />
      )}
      {testError.length > 0 && (
        <Histogram title={t("testError")} values={testError} unit={1 / test} />
      )}
      <p class="note">
        {t("perfect", { n: perfect, of: updates.length })}{" "}
        {lines.length > 0 && t("fan", { n: lines.length })} {testError.length === 0 && t("noTest")}
      </p>
      {lengthsDiffer && (
        <div class="row">
          {(["shortest", "longest"] as const).map((name) => (
            <button key={name} type="button" class="link" onClick={() => watch(extremes[name])}>
              {t(name, { n: updates[extremes[name]] })}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function chooseCount(text: string): number | null {
  const allows = (value: number) => value >= 1 && value <= job.MOST_TRIALS;
  const count = readNumber(text, { label: t("seeds"), isCount: true, allows });
  if (count !== null) setView({ trials: count });
  return count;
}

/** Reads the box itself, so that a count which is refused starts nothing. */
function start(event: SubmitEvent): void {
  event.preventDefault();
  const form = new FormData(event.currentTarget as HTMLFormElement);
  const count = chooseCount(String(form.get("count")));
  if (count !== null) void job.runTrials(count);
}

/** The button is Stop while trials run. The second click of a double click does nothing. */
function stop(event: MouseEvent): void {
  const isRepeat = event.detail > 1;
  if (isRepeat || job.running.value) event.preventDefault();
  if (!isRepeat) job.stopTrials();
}

function Runner() {
  const id = useId();
  const count = chosenCount.value ?? USUAL_TRIALS;
  const [trials, running] = [job.trials.value, job.running.value];
  const first = withDefaults(request.value).seed;
  const done = trials?.updates.length ?? 0;
  return (
    <>
      <form class="row trial-tools" onSubmit={start}>
        <div class="field">
          <label for={id}>{t("seeds")}</label>
          <input
            id={id}
            type="text"
            name="count"
            autocomplete="off"
            defaultValue={count}
            onChange={(event) => chooseCount(event.currentTarget.value)}
          />
        </div>
        <button type="submit" onClick={stop}>
          {t(running ? "stop" : "run")}
        </button>
        {trials && (
          <div class="note">
            {t("done", { n: done, of: trials.wanted })}
            <progress aria-label={t("progress")} max={trials.wanted} value={done} />
          </div>
        )}
      </form>
      {!trials && <p class="note">{t("about", { first, last: first + count - 1 })}</p>}
      {trials?.error && <p role="alert">{trials.error}</p>}
      {trials && done > 0 && <Outcome trials={trials} />}
    </>
  );
}

export default function Trials() {
  const body = job.isRandom(request.value) ? <Runner /> : <NothingRandom />;
  return <div class="theory">{hasRun.value ? body : <p class="note">{shared("noRun")}</p>}</div>;
}
