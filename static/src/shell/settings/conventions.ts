import { withDefaults } from "../../api/options";
import type { Request } from "../../api/types";
import { whyFixed } from "./Option";

export const CONVENTIONS = {
  liHang: { zero: "mistake", step: "label" },
  errorRule: { zero: "positive", step: "error" },
  lin: { zero: "negative", step: "label" },
} as const;
export type Convention = keyof typeof CONVENTIONS;

/** The books differ over a score of 0 and the step, so both must be open to choice. */
export const hasConventions = (): boolean => !whyFixed("zero") && !whyFixed("step");

/** The book whose rules a request follows, if any. */
export function conventionOf(request: Request): Convention | undefined {
  const { zero, step } = withDefaults(request);
  return (Object.keys(CONVENTIONS) as Convention[]).find(
    (name) => CONVENTIONS[name].zero === zero && CONVENTIONS[name].step === step,
  );
}
