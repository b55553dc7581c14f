import { withDefaults } from "../../api/options";
import type { Request } from "../../api/types";

export const CONVENTIONS = {
  liHang: { zero: "mistake", step: "label" },
  errorRule: { zero: "positive", step: "error" },
  lin: { zero: "negative", step: "label" },
} as const;
export type Convention = keyof typeof CONVENTIONS;

/** The book whose rules a request follows, if any. */
export function conventionOf(request: Request): Convention | undefined {
  const { zero, step } = withDefaults(request);
  return (Object.keys(CONVENTIONS) as Convention[]).find(
    (name) => CONVENTIONS[name].zero === zero && CONVENTIONS[name].step === step,
  );
}
