// The open lesson, the page in it, and what that page has the lab show.
import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { chosenSpeed, play, stepBack, stepForward } from "../run/player";
import { isCurrent, moment } from "../run/session";
import { END, request } from "../scene/scene";
import { checkedView } from "../scene/view";
import { language } from "../ui/language";
import { notify } from "../ui/Notice";
import { opened } from "./entrance";
import { borrowLab, leave, setAddress } from "./visit";

type Shot = Schemas["Shot"];

/** The answer of someone who asked to see it without guessing. */
export const NO_GUESS = -1;

export const prepared = signal<Schemas["Prepared"] | null>(null);
export const page = signal(0);
export const guesses = signal<Record<number, number>>({});
/** The button that was pressed last on this page. */
export const pressed = signal<number | null>(null);
/** Which of the plot and the side is shown, where there is room for only one. */
export const look = signal<Shot["look"]>("plot");

export const current = computed(() => prepared.value?.lesson.steps[page.value]);
export const guess = computed((): number | undefined => guesses.value[page.value]);
export const isAsking = computed(() => !!current.value?.question && guess.value === undefined);

export const shot = computed((): Shot => {
  const step = current.value;
  const button = pressed.value === null ? undefined : step?.buttons?.[pressed.value];
  return { ...step, ...(!isAsking.value && step?.question?.then), ...button };
});

export const inLanguage = (text: Schemas["Text"]): string => text[language.value];

const planned = computed(() => prepared.value?.requests[shot.value.run ?? ""]);
export const isEdited = computed(() => request.value !== planned.value);

export function stage(): void {
  const { at = 0, view = {}, play: plays, look: first = "plot" } = shot.value;
  if (!planned.value) return;
  look.value = first;
  borrowLab({ request: planned.value, view: checkedView(view), step: at === "end" ? END : at });
  if (!plays) return;
  chosenSpeed.value = null;
  play();
}

export function turnTo(to: number): void {
  if (!prepared.value?.lesson.steps[to]) return;
  batch(() => {
    page.value = to;
    pressed.value = null;
  });
  stage();
  setAddress(opened.value, to);
}

export function press(button: number): void {
  pressed.value = button;
  stage();
}

export function answer(choice: number): void {
  guesses.value = { ...guesses.value, [page.value]: choice };
  stage();
}

export function next(): void {
  if (isAsking.value) answer(NO_GUESS);
  else turnTo(page.value + 1);
}

const walked = () => (shot.value.walk && isCurrent.value ? moment.value : null);

/** A button that is only a name stands for the scene that its page opens with. */
export const changesNothing = (button: Schemas["Button"]) => Object.keys(button).length === 2;

/** A clicker has one key for all that a page offers. */
function advance(): void {
  const untried = (current.value?.buttons ?? []).findIndex(
    (button, i) => i > (pressed.value ?? -1) && !changesNothing(button),
  );
  if (walked()?.ended === false) stepForward();
  else if (untried >= 0 && !current.value?.question) press(untried);
  else next();
}

export const paging = {
  next: advance,
  previous: () =>
    (walked()?.state.update ?? 0) > Number(shot.value.at ?? 0)
      ? stepBack()
      : turnTo(page.value - 1),
};

export async function load(id: string): Promise<void> {
  const asked = Number(new URLSearchParams(location.search).get("page")) - 1;
  try {
    const lesson = await api<Schemas["Prepared"]>(`lessons/${encodeURIComponent(id)}`);
    if (opened.value !== id) return;
    batch(() => {
      prepared.value = lesson;
      guesses.value = {};
      page.value = 0;
    });
    turnTo(lesson.lesson.steps[asked] ? asked : 0);
  } catch (error) {
    if (opened.value !== id) return;
    leave();
    notify((error as Error).message);
  }
}
