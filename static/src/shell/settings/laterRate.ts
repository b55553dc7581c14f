// A new η for a later stretch of the run. A run has one arithmetic, so an η such as 1/3 can move
// it all to float64, where ties and so the earlier updates may come out differently.
import { api } from "../../api/http";
import { catalogue } from "../../api/language";
import { withDefaults } from "../../api/options";
import type { Request, Result } from "../../api/types";
import { edit } from "../../state/scene/history";
import { request } from "../../state/scene/scene";
import { notify } from "../../ui/Notice";

const SHORTER_DIGITS = [6, 3];

const t = catalogue({
  rounded: [
    "η was rounded to {rate}, so that the earlier updates stay as they are.",
    "η 已取近似值 {rate}，以使之前的更新保持不变。",
  ],
  refused: [
    "This η would change the arithmetic, and with it the earlier updates. To use it from the start, choose “Use this η throughout” first.",
    "这个 η 会改变运算方式，从而改变之前的更新。如需从头使用它，请先选择“全程使用这个 η”。",
  ],
});

async function agree(old: Request, next: Request, updates: number): Promise<boolean> {
  const both = (options: Partial<Request>) =>
    Promise.all([old, next].map((each) => api<Result>("train", { ...each, ...options })));
  const [before, after] = await both({ max_updates: 0 });
  if (before.arithmetic === after.arithmetic) return true;
  const traced = await both({ max_updates: updates, trace: true });
  return JSON.stringify(traced[0].trace) === JSON.stringify(traced[1].trace);
}

/** Sets the η of `rate_changes[i]`: as typed if that keeps the earlier updates, else shortened. */
export async function setLaterRate(i: number, typed: number): Promise<void> {
  const old = request.value;
  const changes = withDefaults(old).rate_changes;
  const { after } = changes[i];
  const shorter = SHORTER_DIGITS.map((digits) => Number(typed.toPrecision(digits)));
  let problem = t("refused");
  for (const learning_rate of new Set([typed, ...shorter])) {
    const rate_changes = changes.with(i, { after, learning_rate });
    const isKept = await agree(old, { ...old, rate_changes }, after).catch((error: Error) => {
      problem = error.message;
    });
    // The user has gone on to something else meanwhile.
    if (request.value.rate_changes !== old.rate_changes) return;
    if (!isKept) continue;
    edit({ rate_changes });
    if (learning_rate !== typed) notify(() => t("rounded", { rate: String(learning_rate) }));
    return;
  }
  notify(problem);
}
