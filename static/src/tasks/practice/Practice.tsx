import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withDefaults } from "../../api/options";
import type { Request } from "../../api/types";
import { signOf } from "../../maths/rows";
import type { Moment } from "../../state/run/moment";
import { chooseRow, choosing, stepBack, stepForward } from "../../state/run/player";
import { isCurrent, moment, onceCurrent } from "../../state/run/session";
import { ownScene } from "../../state/scene/history";
import { rateAfter } from "../../state/scene/rates";
import { usePager } from "../../state/shortcuts";
import { Formula } from "../../ui/Formula";
import { formatNumber, formatSign, formatVector, lastPlace, parseNumber } from "../../ui/format";
import { notify } from "../../ui/Notice";
import { nameOf } from "../lessons/entrance";
import { Phrase, Prose } from "../lessons/Prose";
import { Sheet } from "../lessons/Sheet";
import { borrowLab } from "../lessons/visit";
import { cycleStart, DIGITS, diagnose, type Finding, nextUpdate } from "./diagnose";
import { asExercise, MOST_FEATURES, MOST_POINTS, newExercise } from "./exercise";
import { explain, t } from "./messages";
import "./practice.css";

const NONE = "none";
const finding = signal<Finding | null>(null);
const isSubstitute = signal(false);

function begin(request: Request | null): void {
  finding.value = null;
  isSubstitute.value = !request;
  // The rings would give the mistakes away.
  borrowLab({ request: request ?? newExercise(), view: { layers: { mistakes: false } } });
}

/** Checks what the form holds, or without a form shows the answer. A right one is carried out. */
async function check(form?: FormData): Promise<void> {
  // A clicker's press may come before the exercise's run has answered, and must not be lost.
  if (!form) await onceCurrent();
  const shown = moment.value;
  if (!shown || !isCurrent.value) return;
  const picked = form?.get("row");
  const row = picked && picked !== NONE ? Number(picked) : null;
  const texts = (form?.getAll("weight") ?? []).map(String);
  const typed = texts.map(parseNumber);
  const numbers = typed.filter((value) => value !== null);
  if (form && (!picked || (row !== null && numbers.length < typed.length))) {
    finding.value = { cause: picked ? "noNumber" : "noPoint", values: {} };
    return;
  }
  const right = await nextUpdate(shown, row).catch((error) => notify(error.message));
  if (!right || moment.value?.state.update !== shown.state.update) return;
  const places = texts.map(lastPlace);
  const given = form ? { row, w: numbers.slice(0, -1), b: numbers.at(-1) ?? 0, places } : right;
  const { cause, values } = diagnose(shown, given, right);
  batch(() => {
    finding.value = { cause: cause === "right" && !form ? "shown" : cause, values };
    if (cause !== "right" || right.row === null) return;
    if (choosing.value) chooseRow(right.row);
    else stepForward();
  });
}

function Rules({ request, state }: Moment) {
  const { order, zero, bias } = withDefaults(request);
  const inTurn = state.update ? "cyclicAfter" : "cyclic";
  const sentences = [
    t(Array.isArray(order) ? "free" : order === "first" ? order : inTurn, {
      last: String(Number(state.index) + 1),
    }),
    t(zero),
    request.step === "error" ? t("errorStep") : "",
    bias ? "" : t("fixedBias"),
  ];
  const w = formatVector(state.w as number[], DIGITS);
  const [b, rate] = [state.b as number, rateAfter(request, state.update)].map((value) =>
    formatNumber(value, DIGITS),
  );
  return (
    <>
      <Prose text={`$w = ${w},  b = ${b},  η = ${rate}$`} />
      <p class="note">
        <Phrase text={sentences.join(" ")} />
      </p>
    </>
  );
}

function Fields({ rows }: Moment) {
  return (
    <>
      <fieldset class="point-choice">
        <legend>{t("which")}</legend>
        {rows.x.map((x, row) => (
          <label key={row}>
            <input type="radio" name="row" value={row} />
            <Formula
              text={`x_${row + 1} ${formatVector(x, DIGITS)}, y = ${formatSign(signOf(rows.y[row]))}`}
            />
          </label>
        ))}
        <label>
          <input type="radio" name="row" value={NONE} />
          {t("none")}
        </label>
      </fieldset>
      <div class="new-weights">
        <Formula text="w ←" />
        {rows.x[0].map((_, i) => (
          <input key={i} type="text" name="weight" aria-label={t("newWeight", { i: i + 1 })} />
        ))}
        <Formula text="b ←" />
        <input type="text" name="weight" aria-label={t("newBias")} />
      </div>
    </>
  );
}

function Feedback() {
  const box = useRef<HTMLDivElement>(null);
  const found = finding.value;
  useLayoutEffect(() => {
    if (found) box.current?.scrollIntoView({ block: "nearest" });
  }, [found]);
  const isRight = found?.cause === "right" || found?.cause === "done";
  const tone = isRight ? "right" : found?.cause === "shown" ? "" : "wrong";
  return (
    <div ref={box} aria-live="polite" class={found ? `judgement ${tone}` : undefined}>
      {found && <Prose text={explain(found.cause, found.values)} />}
    </div>
  );
}

function goBack(): void {
  finding.value = null;
  stepBack();
}

export default function Practice() {
  useLayoutEffect(() => begin(asExercise(ownScene().request)), []);
  const form = useRef<HTMLFormElement>(null);
  // Until the exercise's run answers, the moment is still that of the scene before it.
  const shown = moment.value && asExercise(moment.value.request) ? moment.value : null;
  useLayoutEffect(() => form.current?.reset(), [shown?.state.update, shown?.request]);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void check(new FormData(event.currentTarget as HTMLFormElement));
  };
  const cycle = shown ? cycleStart(shown) : undefined;
  const isOver = cycle !== undefined || finding.value?.cause === "done";
  const another = () => begin(newExercise());
  // A clicker shows the answer that is asked for, and only so moves on.
  usePager({ next: isOver ? another : () => check(), previous: goBack, still: true });
  const footer = (
    <>
      <button type="button" class={isOver ? "primary" : "quiet"} onClick={another}>
        {t("another")}
      </button>
      <span class="spacer" />
      {!isOver && (
        <>
          <button type="button" class="quiet" onClick={() => check()}>
            {t("show")}
          </button>
          <button type="submit" form="practice" class="onward primary">
            {t("check")}
          </button>
        </>
      )}
    </>
  );
  return (
    <Sheet
      title={nameOf("practice")}
      layout="side-none look-plot still practice"
      turn={0}
      footer={footer}
    >
      {isSubstitute.value && !finding.value && (
        <p class="note">{t("unsuitable", { points: MOST_POINTS, features: MOST_FEATURES })}</p>
      )}
      {shown && !isOver && (
        <form id="practice" ref={form} autocomplete="off" onSubmit={submit}>
          <h3>{t("ask", { k: shown.state.update + 1 })}</h3>
          <Rules {...shown} />
          <Fields {...shown} />
        </form>
      )}
      <Feedback />
      {shown && cycle !== undefined && (
        <div class="judgement" role="alert">
          <Prose text={t("cycle", { n: shown.state.update - cycle })} />
        </div>
      )}
    </Sheet>
  );
}
