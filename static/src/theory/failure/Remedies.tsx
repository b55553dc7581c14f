import { batch } from "@preact/signals";
import type { Request } from "../../api/types";
import { goTo } from "../../run/player";
import { edit } from "../../scene/history";
import { END, request } from "../../scene/scene";
import { t } from "./messages";

const NO_LIMITS = { max_updates: undefined, max_epochs: undefined };

const CHANGES = {
  bias: { bias: undefined },
  // Gallant's algorithm: a fixed order can circle for ever without meeting the best line.
  pocket: {
    ...NO_LIMITS,
    keep: "pocket",
    order: "random",
    batch: undefined,
    max_updates: 1000,
  },
  kernel: { ...NO_LIMITS, kernel: { name: "rbf" }, form: undefined, init: undefined },
  joint: { multiclass: undefined, zero: undefined },
  unlimited: NO_LIMITS,
} satisfies Record<string, Partial<Request>>;

export function Remedy({ name }: { name: keyof typeof CHANGES }) {
  const apply = () =>
    batch(() => {
      edit(CHANGES[name]);
      goTo(END);
    });
  return (
    <button
      type="button"
      class="link"
      title={name === "pocket" || name === "kernel" ? t(`${name}About`) : undefined}
      onClick={apply}
    >
      {t(name)}
    </button>
  );
}

/** What is left to try on points that no line separates. */
export function Remedies({ isOneVsRest = false }) {
  const { bias, keep, kernel } = request.value;
  return (
    <>
      {isOneVsRest && <Remedy name="joint" />}
      {bias === false && <Remedy name="bias" />}
      {keep !== "pocket" && <Remedy name="pocket" />}
      {kernel?.name !== "rbf" && <Remedy name="kernel" />}
    </>
  );
}
