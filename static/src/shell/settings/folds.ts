// Which options each fold holds, in order.
import type { OptionName } from "../../api/options";
import { OPTION_NAMES } from "../../api/wording";

const UNFOLDED: OptionName[] = ["order", "learning_rate"];

export const MORE: OptionName[] = [
  "init",
  "zero",
  "step",
  "arithmetic",
  "seed",
  "max_updates",
  "max_epochs",
  "bias",
];

/** All the rest, so a new option appears here. */
export const VARIANTS = OPTION_NAMES.filter((name) => ![...UNFOLDED, ...MORE].includes(name));
