import { effect } from "@preact/signals";
import type { Result } from "../../api/types";
import type { Run } from "../../state/run/run";
import { isCurrent, run } from "../../state/run/session";
import { t } from "./messages";

/** An export in progress. */
export interface Job {
  signal: AbortSignal;
  /** Tells how much is done, from 0 to 1. */
  report(share: number): void;
}

/** Waits for the page's run to satisfy `read`. Rejects if the run fails or the job is cancelled. */
export async function until<T>({ signal }: Job, read: (current: Run) => T | undefined | false) {
  let stop = () => {};
  const finished = new AbortController();
  try {
    signal.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      stop = effect(() => {
        const current = run.value;
        if (!current || current.error) return reject(new Error(current?.error ?? t("noRun")));
        if (current.stopped) return reject(new Error(t("stopped")));
        const value = isCurrent.value && read(current);
        if (value) resolve(value);
      });
    });
  } finally {
    stop();
    finished.abort();
  }
}

/** The page's run, once it is known how it ends. */
export const finishedRun = (job: Job): Promise<{ run: Run; result: Result }> =>
  until(job, (current) => current.result && { run: current, result: current.result });
