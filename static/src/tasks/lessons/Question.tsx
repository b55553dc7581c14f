import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { t } from "./messages";
import { Phrase, Prose } from "./Prose";
import { answer, guess, inLanguage, NO_GUESS } from "./state";

interface Props {
  question: Schemas["Question"];
  right: number;
}

function Verdict({ question, right }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The choice that had the focus is gone.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const outcome = guess.value === NO_GUESS ? "shown" : guess.value === right ? "right" : "wrong";
  return (
    <div ref={box} class={`judgement ${outcome}`} tabIndex={-1}>
      <p>
        <strong>{t(outcome)}</strong> <Phrase text={inLanguage(question.choices[right])} />
      </p>
      <Prose text={inLanguage(question.because)} />
    </div>
  );
}

export function Question({ question, right }: Props) {
  return (
    <>
      <p id="asked" class="asked">
        <Phrase text={inLanguage(question.ask)} />
      </p>
      {guess.value === undefined ? (
        <fieldset class="guesses" aria-labelledby="asked">
          {question.choices.map((choice, i) => (
            <button key={choice.en} type="button" onClick={() => answer(i)}>
              <span>
                <Phrase text={inLanguage(choice)} />
              </span>
            </button>
          ))}
        </fieldset>
      ) : (
        <Verdict question={question} right={right} />
      )}
    </>
  );
}
