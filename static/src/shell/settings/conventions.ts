import type { Request } from "../../api/types";
import { points } from "../../state/scene/points";
import { request } from "../../state/scene/scene";

export const CONVENTIONS = {
  liHang: { zero: "mistake", step: "label" },
  errorRule: { zero: "positive", step: "error" },
  lin: { zero: "negative", step: "label" },
} as const;
export type Convention = keyof typeof CONVENTIONS;

export const STEPS = { label: "η·y·x", error: "η·(y − ŷ)·x" };

/** The book whose rules a request follows, if any. */
export const conventionOf = ({ zero = "mistake", step = "label" }: Request) =>
  (Object.keys(CONVENTIONS) as Convention[]).find(
    (name) => CONVENTIONS[name].zero === zero && CONVENTIONS[name].step === step,
  );

/** Joint multiclass never compares a score with 0. */
export const hasZeroRule = (): boolean =>
  points.value.classes.length < 3 || request.value.multiclass === "one-vs-rest";
