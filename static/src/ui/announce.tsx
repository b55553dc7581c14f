import { signal } from "@preact/signals";

/** Words are spoken once nothing newer has come for this long. */
const QUIET_MS = 350;

const spoken = signal("");
const waiting = new Map<string, string>();
let timer = 0;

/** Tells screen readers. Of a quick succession on one topic, only the last is spoken. */
export function announce(topic: string, text: string): void {
  waiting.set(topic, text);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    spoken.value = [...waiting.values()].join(". ");
    waiting.clear();
  }, QUIET_MS);
}

export const Announcer = () => (
  <p class="unseen" aria-live="polite" aria-atomic="true">
    {spoken.value}
  </p>
);
