import { useLayoutEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { usePager } from "../shell/keyboard";
import { IconButton } from "../ui/Icon";
import { nameOf, opened, PRACTICE } from "./entrance";
import { t } from "./messages";
import { Network } from "./Network";
import { Phrase, Prose } from "./Prose";
import { Question } from "./Question";
import { Sheet } from "./Sheet";
import * as lesson from "./state";
import { leave, open } from "./visit";

const { changesNothing, inLanguage, look, page, prepared, shot } = lesson;

function Page({ step, isLast }: { step: Schemas["Step"]; isLast: boolean }) {
  return (
    <>
      <h3>{inLanguage(step.title)}</h3>
      <Prose text={inLanguage(step.text)} />
      {step.question && (
        <Question question={step.question} right={prepared.value?.answers[page.value] ?? 0} />
      )}
      {step.buttons && !lesson.isAsking.value && (
        <div class="tries">
          {step.buttons.map((button, i) => (
            <button
              key={button.en}
              type="button"
              aria-pressed={i === (lesson.pressed.value ?? step.buttons?.findIndex(changesNothing))}
              onClick={() => lesson.press(i)}
            >
              <span>
                <Phrase text={inLanguage(button)} />
              </span>
            </button>
          ))}
        </div>
      )}
      {lesson.isEdited.value && (
        <p class="note">
          {t("edited")}{" "}
          <button type="button" class="link" onClick={lesson.stage}>
            {t("putBack")}
          </button>
        </p>
      )}
      {isLast && !lesson.isAsking.value && (
        <button type="button" class="link" onClick={() => leave(true)}>
          {t("keep")}
        </button>
      )}
    </>
  );
}

function Flip() {
  const { side = "none" } = shot.value;
  if (side === "none") return null;
  const flip = () => {
    look.value = look.value === "plot" ? "side" : "plot";
  };
  return (
    <button type="button" class="link flip" onClick={flip}>
      {t(look.value === "side" ? "plot" : side === "both" ? "update" : side)}
    </button>
  );
}

function Footer({ count, following }: { count: number; following: string }) {
  const isOver = page.value === count - 1 && !lesson.isAsking.value;
  const onward = following === PRACTICE ? nameOf("practice") : t("nextLesson");
  return (
    <>
      <IconButton
        label={t("previous")}
        icon="M12 5l-5 5 5 5"
        disabled={page.value === 0}
        onClick={() => lesson.turnTo(page.value - 1)}
      />
      <span class="note">
        {page.value + 1} / {count}
      </span>
      <span class="spacer" />
      <Flip />
      <button
        type="button"
        class={lesson.isAsking.value ? "onward" : "onward primary"}
        onClick={isOver ? () => open(following) : lesson.next}
      >
        {isOver ? onward : t(lesson.isAsking.value ? "reveal" : "next")}
      </button>
    </>
  );
}

export default function Lesson() {
  const id = opened.value;
  useLayoutEffect(() => {
    if (id) void lesson.load(id);
    return () => {
      prepared.value = null;
    };
  }, [id]);
  usePager(lesson.paging);
  const listed = useAnswer<Schemas["Listing"][]>("lessons", undefined).value ?? [];
  const position = listed.findIndex((listing) => listing.id === id);
  const { title, steps = [] } = prepared.value?.lesson ?? {};
  const { side = "none", still, network } = shot.value;
  const step = lesson.current.value;
  const following = listed[position + 1]?.id ?? PRACTICE;
  return (
    <>
      <Sheet
        title={
          title ? `${position < 0 ? "" : `${position + 1} · `}${inLanguage(title)}` : t("loading")
        }
        layout={`side-${side} look-${side === "none" ? "plot" : look.value} ${still ? "still" : ""}`}
        turn={step}
        footer={step && <Footer count={steps.length} following={following} />}
      >
        <div aria-live="polite">
          {step && <Page key={page.value} step={step} isLast={step === steps.at(-1)} />}
        </div>
      </Sheet>
      {side === "network" && network && <Network output={network} />}
    </>
  );
}
