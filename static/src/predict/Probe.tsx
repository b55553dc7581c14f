import { useMemo } from "preact/hooks";
import type { Schemas } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { featureName } from "../many/names";
import { rowNumber } from "../run/moment";
import { rows } from "../run/session";
import { request, setView, viewKey } from "../scene/scene";
import { storedOf } from "../scene/stored";
import { NumberField, TextInput } from "../ui/fields";
import { parseNumber } from "../ui/format";
import { notify } from "../ui/Notice";
import { t } from "./messages";
import { loadedModel, type Model } from "./model";
import { Scores } from "./Scores";

const MOST_BOXES = 16;
const probed = viewKey("probe");

/** The server's verdict on one row, which is exact where the run was. */
export function Verdict({ model, x }: { model: Model; x: number[] }) {
  const body = useMemo(() => ({ model, x: [x] }), [model, x]);
  const { value, error, stale } = useAnswer<Schemas["Prediction"]>("predict", body, 30);
  const classes = model.classes ?? [-1, 1];
  const predicted = value ? classes.indexOf(value.labels[0]) : -1;
  if (error && !stale) return <p class="note">{error}</p>;
  if (!value || predicted < 0) return null;
  return <Scores classes={classes} predicted={predicted} scores={[value.scores[0]].flat()} />;
}

async function probeNumber(number: number): Promise<void> {
  const { x, total } = rows.value;
  const point = total ? await storedOf(request.value).row(number - 1) : x[number - 1];
  setView({ probe: point });
}

/** A point to type, or a training row to pick, and what the model makes of it. */
export function Probe({ model }: { model: Model }) {
  const { x: all, total = all.length } = rows.value;
  const loaded = loadedModel.value;
  const width = loaded?.width ?? all[0]?.length ?? 0;
  const fits = all[0]?.length === width;
  const first = useMemo(() => (fits ? all[0] : new Array<number>(width).fill(0)), [all[0], width]);
  const x = probed.value?.length === width ? probed.value : first;
  const row = all.indexOf(x);
  const typeAll = (text: string) => {
    const values = text
      .trim()
      .split(/[\s,;，]+/)
      .map(parseNumber);
    const numbers = values.filter((value) => value !== null);
    if (values.length === width && numbers.length === width) setView({ probe: numbers });
    else notify(t("needsNumbers", { n: width }));
  };
  return (
    <>
      <div class="probe">
        {width <= MOST_BOXES ? (
          x.map((value, j) => (
            <NumberField
              key={j}
              label={loaded ? (model.features?.[j] ?? `x${j + 1}`) : featureName(j)}
              value={value}
              onChange={(typed) => setView({ probe: x.with(j, typed) })}
            />
          ))
        ) : (
          <TextInput label={t("values", { n: width })} value={x.join(", ")} onChange={typeAll} />
        )}
        {fits && (
          <NumberField
            label={t("row")}
            value={row < 0 ? Number.NaN : rowNumber(rows.value, row)}
            placeholder={`1–${total}`}
            allows={(number) => Number.isInteger(number) && number >= 1 && number <= total}
            onChange={(number) => probeNumber(number).catch((error) => notify(error.message))}
          />
        )}
      </div>
      <Verdict model={model} x={x} />
    </>
  );
}
