import { max, range } from "d3-array";
import { useMemo, useRef, useState } from "preact/hooks";
import { MODEL_DEFAULTS } from "../../api/generated/tables";
import { apiWithModel } from "../../api/held";
import { filled } from "../../api/options";
import type { Model, Schemas } from "../../api/types";
import { useAnswer } from "../../api/useAnswer";
import { dimensions, WIDE } from "../../drawing/plot";
import { rows } from "../../state/run/session";
import { loadedModel } from "../../state/run/shown";
import { isInline, points } from "../../state/scene/points";
import { request, setView, viewKey } from "../../state/scene/scene";
import { storedOf } from "../../state/scene/stored";
import { NumberField, TextInput } from "../../ui/fields";
import { parseNumber } from "../../ui/format";
import { notify } from "../../ui/Notice";
import { featureName } from "../../views/features/names";
import { ClassScores } from "./ClassScores";
import { t } from "./messages";
import { columnsInUse, modelInUse } from "./model";

const MOST_BOXES = 16;
const probed = viewKey("probe");

/** The server's verdict on one row, which is exact where the run was. */
export function Verdict({ model, x }: { model: Model; x: number[] | string }) {
  const body = useMemo(() => ({ model, x: [x] }), [model, String(x)]);
  const { value, error, stale } = useAnswer<Schemas["Prediction"]>(
    "predict",
    body,
    30,
    apiWithModel,
  );
  // While a point moves, the last verdict may stay, but never under another model's name.
  const judge = useRef<Model>(null);
  if (!stale) judge.current = model;
  const { classes } = filled(model, MODEL_DEFAULTS);
  const predicted = value ? classes.indexOf(value.labels[0]) : -1;
  if (error && !stale) return <p class="note">{error}</p>;
  if (!value || predicted < 0 || judge.current !== model) return null;
  return <ClassScores classes={classes} predicted={predicted} scores={[value.scores[0]].flat()} />;
}

/** The numbers of the rows that were fetched by number, which the page may not otherwise hold. */
const fetched = new WeakMap<number[], number>();

/** A row's number is its line in the file, or its place in the table of points. */
function numberOf(point: number[]): number {
  const { x, numbers } = rows.value;
  if (isInline.value) return points.value.x.indexOf(point) + 1 || Number.NaN;
  return numbers?.[x.indexOf(point)] ?? fetched.get(point) ?? Number.NaN;
}

async function probeNumber(number: number): Promise<void> {
  if (isInline.value) return setView({ probe: points.value.x[number - 1] });
  const { x, numbers = [] } = rows.value;
  const point = x[numbers.indexOf(number)] ?? (await storedOf(request.value).row(number));
  fetched.set(point, number);
  setView({ probe: point });
}

/** Something to try the model on: a sentence if it knows only words, and else a point. */
export function Probe() {
  const [loaded, model] = [loadedModel.value, modelInUse.value];
  const { words } = loaded?.model ?? rows.value;
  const [text, setText] = useState("");
  if (words?.first !== 0) return (loaded?.width ?? dimensions.value) > WIDE ? null : <Point />;
  return (
    <>
      <TextInput
        label={t("sentence")}
        placeholder={t("sentence")}
        value={text}
        onChange={setText}
      />
      {model && text && <Verdict model={model} x={text} />}
    </>
  );
}

/** A point to type, or a row to pick, and what the model makes of it. */
function Point() {
  const all = rows.value.x;
  const last = isInline.value ? points.value.x.length : Number.POSITIVE_INFINITY;
  const [loaded, model] = [loadedModel.value, modelInUse.value];
  const columns = columnsInUse.value;
  const spot = probed.value?.length === all[0]?.length ? probed.value : all[0];
  const width = columns?.length ?? loaded?.width ?? 0;
  // A model with other columns than the data's has a point of its own.
  const [own, setOwn] = useState<number[]>([]);
  const x = range(width).map((j) => (columns ? spot?.[columns[j]] : own[j]) ?? 0);
  const nameOf = (j: number) =>
    loaded ? (loaded.model.features?.[j] ?? `x${j + 1}`) : featureName(j);
  const names = width <= MOST_BOXES ? range(width).map(nameOf) : [];
  function place(values: number[]): void {
    if (columns) setView({ probe: spot?.map((value, j) => values[columns.indexOf(j)] ?? value) });
    else setOwn(values);
  }
  const typeAll = (text: string) => {
    const values = text
      .trim()
      .split(/[\s,;，]+/)
      .map(parseNumber);
    const numbers = values.filter((value) => value !== null);
    if (values.length === width && numbers.length === width) place(numbers);
    else notify(() => t("needsNumbers", { n: width }));
  };
  return (
    <>
      <div class="probe" style={{ "--longest": max([t("row"), ...names], (name) => name.length) }}>
        {width <= MOST_BOXES ? (
          x.map((value, j) => (
            <NumberField
              key={j}
              label={names[j]}
              value={value}
              onChange={(typed) => place(x.with(j, typed))}
            />
          ))
        ) : (
          <TextInput label={t("values", { n: width })} value={x.join(", ")} onChange={typeAll} />
        )}
        {columns && (
          <NumberField
            label={t("row")}
            value={numberOf(spot)}
            allows={(number) => Number.isInteger(number) && number >= 1 && number <= last}
            onChange={(number) => probeNumber(number).catch((error) => notify(error.message))}
          />
        )}
      </div>
      {model && <Verdict model={model} x={x} />}
    </>
  );
}
