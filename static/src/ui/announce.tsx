import { signal } from "@preact/signals";

/** Words are spoken once nothing newer has come for this long. */
const QUIET_MS = 350;

const spoken = signal("");
let timer = 0;

/** Tells screen readers. Of a quick succession, only the last is spoken. */
export function announce(text: string): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    spoken.value = text;
  }, QUIET_MS);
}

export const Announcer = () => (
  <p class="unseen" aria-live="polite" aria-atomic="true">
    {spoken.value}
  </p>
);
