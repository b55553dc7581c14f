import { useMemo } from "preact/hooks";
import type { Schemas } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { hasPasses } from "../scene/compatible";
import { FileButton } from "../ui/FileButton";
import { Checkbox, NumberField, Select } from "../ui/fields";
import { Classes } from "./Classes";
import {
  attempt,
  change,
  changeData,
  type Draft,
  draft,
  reset,
  takeFiles,
  train,
  wantsTest,
} from "./draft";
import { DeleteButton } from "./FileChooser";
import { t } from "./messages";
import { featuresOf, labelOf, setFeatures, Table } from "./Table";
import { ownUploads, sending } from "./upload";
import "./preview.css";

function Features({ description, request: { data }, uneven }: Draft) {
  const label = labelOf(description, data);
  const texts = description.details.filter(({ kind, name }) => kind === "text" && name !== label);
  const setOneHot = (on: boolean) => {
    const features = new Set(featuresOf(description, data));
    for (const { name } of texts) features[on ? "add" : "delete"](name);
    setFeatures(description, features);
  };
  return (
    <div class="group">
      <Select
        label={t("scaling")}
        value={data.standardize ? "standardize" : data.divide_by ? "divide" : "asIs"}
        options={(["asIs", "standardize", "divide"] as const).map((name) => [name, t(name)])}
        onChange={(name) =>
          changeData({
            standardize: name === "standardize" || undefined,
            divide_by: name === "divide" ? (description.divide_by ?? 10) : undefined,
          })
        }
      />
      {!!data.divide_by && (
        <NumberField
          label={t("divisor")}
          value={data.divide_by}
          allows={(value) => value > 0}
          onChange={(divide_by) => changeData({ divide_by })}
        />
      )}
      {uneven && <p class="note">{t("uneven", uneven)}</p>}
      {texts.length > 0 && (
        <Checkbox label={t("oneHot")} value={!!data.one_hot} onChange={setOneHot} />
      )}
    </div>
  );
}

function Testing({ request, description }: Draft) {
  const { test } = request;
  const kind = test?.fraction ? "fraction" : test || wantsTest.value ? "file" : "none";
  const choose = (name: typeof kind) => {
    const id = name === "file" ? description.test_id : null;
    wantsTest.value = name === "file" && !id;
    change({ test: name === "fraction" ? { fraction: 0.2 } : id ? { id } : undefined });
  };
  const take = (files: File[]) => {
    wantsTest.value = true;
    void attempt(() => takeFiles(files));
  };
  return (
    <div class="group">
      <Select
        label={t("testSet")}
        value={kind}
        options={(["none", "fraction", "file"] as const).map((name) => [name, t(name)])}
        onChange={choose}
      />
      {!!test?.fraction && (
        <NumberField
          label={t("percent")}
          value={Number((100 * test.fraction).toPrecision(12))}
          allows={(value) => value > 0 && value < 100}
          onChange={(percent) => change({ test: { fraction: percent / 100 } })}
        />
      )}
      {kind === "file" && (
        <div class="test-file">
          <span class="note">{test?.id && (ownUploads()[test.id] ?? test.id)}</span>
          <FileButton label={t("chooseTest")} multiple onFiles={take} />
        </div>
      )}
      {hasPasses(request) && (
        <NumberField
          label={t("passes")}
          value={request.max_epochs ?? Number.NaN}
          placeholder={t("noLimit")}
          allows={(value) => Number.isSafeInteger(value) && value > 0}
          onChange={(max_epochs) => change({ max_epochs })}
          onEmpty={() => change({ max_epochs: undefined })}
        />
      )}
    </div>
  );
}

/** The table with its guesses. The server tries each choice, so the notes are the run's own. */
export function Preview() {
  const current = draft.value as Draft;
  const { description, request } = current;
  const { data, test, seed } = request;
  const body = useMemo(() => ({ request: { data, test, seed }, limit: 0 }), [data, test, seed]);
  const { value: read, error } = useAnswer<Schemas["RowsResult"]>("rows", body, 60);
  const notes = read?.notes ?? (error ? [] : description.notes);
  return (
    <>
      <div class="group">
        {notes.length > 0 && (
          <ul class="callout">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        <Table description={description} data={data} />
        <div class="choices">
          <Classes description={description} data={data} />
          <Features {...current} />
          <Testing {...current} />
        </div>
      </div>
      <footer>
        {description.id in ownUploads() && <DeleteButton id={description.id} onDeleted={reset} />}
        <p class={error ? "outcome bad" : "outcome"} aria-live="polite">
          {error ??
            (read && t("outcome", { n: read.rows, d: read.names.length, k: read.classes.length }))}
        </p>
        <button type="button" class="primary" disabled={!!error || !!sending.value} onClick={train}>
          {t("train")}
        </button>
      </footer>
    </>
  );
}
