// Checks the shapes that the page relies on. The server judges the options' ranges and combinations.
import * as v from "valibot";
import type { Request, Schemas } from "../../api/types";
import { t } from "./messages";
import { FORMAT, type Origin, type Scene } from "./scene";
import { upgraded } from "./upgrade";
import { checkedView } from "./view";

/** A checker for every field of a type, so that a new field without one does not compile. */
type Checkers<T> = { [Key in keyof Required<T>]: v.GenericSchema<unknown, T[Key]> };

// An unknown option is refused: leaving it out would show a different run.
const fields = <T>(checkers: Checkers<T>) =>
  v.strictObject(checkers as v.ObjectEntries) as unknown as v.GenericSchema<unknown, T>;
const oneOf = <const Name extends string>(...names: Name[]) => v.optional(v.picklist(names));

const number = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const flag = v.optional(v.boolean());
const vector = v.array(number);
const matrix = v.pipe(
  v.array(vector),
  v.check((rows) => rows.every((row) => row.length > 0 && row.length === rows[0].length)),
);
const labels = v.nullish(v.array(v.union([number, v.string(), v.boolean()])));
const column = v.union([count, v.string()]);
const source = {
  x: v.nullish(matrix),
  y: labels,
  id: v.nullish(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))),
};

const data = fields<Request["data"]>({
  ...source,
  features: v.nullish(v.array(column)),
  label: v.nullish(column),
  one_hot: flag,
  classes: labels,
  positive: labels,
  divide_by: v.nullish(number),
  standardize: flag,
  extra_features: v.optional(
    v.array(v.picklist(["x1^2", "x2^2", "x1*x2", "x1^2+x2^2", "sin(x1)", "sin(x2)"])),
  ),
});

const request = fields<Request>({
  data: v.pipe(
    data,
    v.check(({ x, y, id }) => (id ? !x && !y : !!x && x.length === y?.length)),
  ),
  test: v.nullish(fields<Schemas["HeldOut"]>({ ...source, fraction: v.nullish(number) })),
  rule: oneOf("perceptron", "adaline"),
  learning_rate: v.optional(number),
  rate_changes: v.optional(
    v.array(fields<Schemas["RateChange"]>({ after: count, learning_rate: number })),
  ),
  init: v.optional(
    v.union([
      v.picklist(["zeros", "random"]),
      fields<Schemas["Start"]>({
        w: v.union([vector, matrix]),
        b: v.optional(v.union([number, vector])),
      }),
    ]),
  ),
  bias: flag,
  order: v.optional(
    v.union([v.picklist(["cyclic", "shuffle", "shuffle-once", "first", "random"]), v.array(count)]),
  ),
  zero: oneOf("mistake", "positive", "negative"),
  step: oneOf("label", "error"),
  seed: v.optional(number),
  max_updates: v.nullish(number),
  max_epochs: v.nullish(number),
  arithmetic: oneOf("auto", "exact", "float64"),
  form: v.nullish(v.picklist(["primal", "dual"])),
  kernel: v.nullish(
    fields<Schemas["Kernel"]>({
      name: v.picklist(["polynomial", "rbf"]),
      degree: v.optional(number),
      gamma: v.nullish(number),
      coef0: v.optional(number),
    }),
  ),
  keep: oneOf("last", "pocket", "averaged", "voted"),
  batch: flag,
  margin: v.nullish(number),
  multiclass: oneOf("joint", "one-vs-rest"),
  trace: flag,
  trace_every: v.nullish(number),
  trace_columns: v.optional(v.array(v.picklist(["epoch", "passed"]))),
});

const origin = fields<Origin>({
  example: v.optional(v.string()),
  edited: flag,
  file: v.optional(v.string()),
  generator: v.nullish(
    fields<Schemas["Recipe"]>({
      shape: v.picklist(["separable", "blobs", "circles", "moons", "spiral"]),
      size: v.optional(number),
      noise: v.nullish(number),
      margin: v.optional(number),
      classes: v.optional(number),
      seed: v.optional(number),
    }),
  ),
  target: v.nullish(v.object({ w: vector, b: number })),
});

const scene = fields<Scene>({
  format: v.picklist([1, FORMAT]),
  request,
  origin: v.fallback(origin, {}),
  view: v.pipe(v.record(v.string(), v.unknown()), v.transform(checkedView)),
  step: count,
  visit: v.optional(count),
  practice: flag,
});

const stamp = v.object({ format: count });

/** Reads a scene from its JSON text. Throws an Error whose message is fit to show. */
export function parseScene(text: string): Scene {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success || !v.is(stamp, json.output)) throw new Error(t("notScene"));
  if (json.output.format > FORMAT) throw new Error(t("newer"));
  const checked = v.safeParse(scene, json.output, { abortEarly: true });
  if (checked.success) return upgraded(checked.output);
  throw new Error(t("badField", { field: (v.getDotPath(checked.issues[0]) ?? "").slice(0, 60) }));
}
