// Telling runs apart by the options in which they differ.

import { say } from "../../api/language";
import type { Request } from "../../api/types";
import { EXTRA_FEATURES, type ExtraFeature } from "../../maths/features";
import { rateVaries, stretchesOf } from "../../state/scene/rates";
import { formatNumber, formatVector } from "../../ui/format";
import { OPTION_WORDS } from "./messages";

type Options = Record<string, string>;

const DEFAULTS: Options = {
  keep: "last",
  kernel: "none",
  extra_features: "none",
  order: "cyclic",
  learning_rate: "1",
  init: "zeros",
  seed: "0",
  bias: "true",
  zero: "mistake",
  step: "label",
  batch: "false",
  margin: "none",
  max_updates: "none",
  max_epochs: "none",
  arithmetic: "auto",
  form: "primal",
  multiclass: "joint",
  divide_by: "none",
  standardize: "false",
};

function textOf(value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  return Array.isArray(value) ? value.join(" ") : String(value ?? "");
}

function settingsOf(kernel: NonNullable<Request["kernel"]>): string[] {
  const names =
    kernel.name === "rbf" ? (["gamma"] as const) : (["degree", "gamma", "coef0"] as const);
  return names.flatMap((name) => (kernel[name] == null ? [] : [name, formatNumber(kernel[name])]));
}

/** The options that are not at their default, each as a short text. */
export function optionsOf(request: Request): Options {
  const { init, order, kernel, data } = request;
  const values: Record<string, unknown> = {
    ...request,
    ...data,
    learning_rate: rateVaries(request)
      ? stretchesOf(request)
          .map(({ learning_rate }) => formatNumber(learning_rate))
          .join(" → ")
      : request.learning_rate,
    init: typeof init === "object" ? formatVector([init.w, init.b ?? 0].flat(2), 3, 4) : init,
    order: Array.isArray(order) ? `chosen ${formatVector(order.map((row) => row + 1))}` : order,
    kernel: kernel && [kernel.name, ...settingsOf(kernel)],
  };
  const texts = Object.keys(DEFAULTS).map((name) => [name, textOf(values[name])]);
  return Object.fromEntries(texts.filter(([name, text]) => text && text !== DEFAULTS[name]));
}

function wordFor(word: string): string {
  if (Object.hasOwn(EXTRA_FEATURES, word)) return EXTRA_FEATURES[word as ExtraFeature].text;
  return Object.hasOwn(OPTION_WORDS, word) ? say(OPTION_WORDS[word]) : word;
}

const inWords = (text: string): string => text.split(" ").map(wordFor).join(" ");

/** What sets one run's options apart from those of all the runs shown. */
export function differences(own: Options, all: Options[]): string[] {
  return Object.keys(DEFAULTS)
    .filter((name) => all.some((other) => other[name] !== own[name]))
    .map((name) => `${inWords(name)} ${inWords(own[name] ?? DEFAULTS[name])}`);
}
