// Waiting for a server that is gone. Calls, code fetched on first use and sockets all do it.
import { signal } from "@preact/signals";

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;
/** What fails this often, though the server answers in between, is not failing for an outage. */
const MOST_TRIES = 3;

export const isUnreachable = signal(false);

/** Longer after each failure. The jitter keeps a lecture hall from returning all at once. */
export function backOff(failures: number): Promise<void> {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random())));
}

async function watchServer(): Promise<void> {
  for (let failures = 0; ; failures++) {
    await backOff(failures);
    const health = await fetch(new URL("healthz", document.baseURI)).catch(() => null);
    isUnreachable.value = !health || health.status >= 500;
    if (!isUnreachable.value) return;
  }
}

/** One watch serves everything that waits. */
let watching: Promise<void> | undefined;

/** Makes an attempt, and if it fails, makes it again once the server answers. */
export async function patiently<T>(attempt: () => Promise<T>, stop?: AbortSignal | null) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (stop?.aborted || tries === MOST_TRIES) throw error;
      watching ??= watchServer().finally(() => {
        watching = undefined;
      });
      await watching;
    }
  }
}
