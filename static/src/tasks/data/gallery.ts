import { batch, computed, signal } from "@preact/signals";
import { DEFAULTS } from "../../api/generated/tables";
import { api } from "../../api/http";
import { withDefaults } from "../../api/options";
import type { Request } from "../../api/types";
import { hasHidden } from "../../maths/network";
import { pause } from "../../state/run/player";
import { compatible } from "../../state/scene/compatible";
import { openScene } from "../../state/scene/history";
import { isNetwork } from "../../state/scene/network";
import { type Origin, origin, request } from "../../state/scene/scene";
import { notify } from "../../ui/Notice";
import { builtIn } from "./builtIn";
import { t } from "./galleryMessages";

export interface Example extends Pick<Origin, "generator" | "target"> {
  id: string;
  request: Request;
  /** Where it opens, if not at the start. */
  step?: number;
}

export const examples = signal<Example[]>([]);

/** The example that the scene began as, while its points and the options that it sets are its own. */
export const shownExample = computed((): string | undefined => {
  const { example: id, edited } = origin.value;
  const { data: _, ...options } = examples.value.find((each) => each.id === id)?.request ?? {};
  const isKept = ([name, value]: [string, unknown]) =>
    JSON.stringify(request.value[name as keyof Request]) === JSON.stringify(value);
  return !edited && Object.entries(options).every(isKept) ? id : undefined;
});

export async function fetchExamples(): Promise<void> {
  try {
    const lists = ["examples", "examples/networks"].map((path) => api<Example[]>(path));
    examples.value = (await Promise.all(lists)).flat();
  } catch (error) {
    notify((error as Error).message);
  }
}

/** Opens an example. False if there is none of that id. */
export function openExample(id: string, adapt = (asked: Request) => asked): boolean {
  const example: Example | undefined = [...examples.value, ...builtIn].find(
    (candidate) => candidate.id === id,
  );
  if (!example) {
    if (examples.value.length > 0) notify(() => t("noExample", { id }));
    return false;
  }
  const { generator, target, step = 0 } = example;
  batch(() => {
    pause();
    openScene({
      request: adapt(example.request),
      origin: { example: id, generator, target },
      step,
    });
  });
  return true;
}

/** The example that a thumbnail stands for: while a network is in use, the one that solves it. */
export function exampleFor(id: string): string {
  const solved = examples.value.find((example) => example.id === `network-${id}`);
  return isNetwork.value && solved ? solved.id : id;
}

/** The book stays. So does another rule than the default, with the η that was found for it. */
export function chooseExample(id: string): void {
  const { book, rule, learning_rate } = withDefaults(request.value);
  const kept = { ...(book && { book }), ...(rule !== DEFAULTS.rule && { rule, learning_rate }) };
  // A network or a kernel comes with the rest of its algorithm.
  openExample(id, (asked) =>
    hasHidden(asked) || asked.kernel ? asked : compatible({ ...kept, ...asked }, asked),
  );
}
