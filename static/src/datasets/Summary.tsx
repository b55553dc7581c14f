import { revision, run } from "../run/session";
import { storedRows } from "../scene/points";
import { origin, request } from "../scene/scene";
import { type Message, say } from "../ui/language";
import { builtIn } from "./builtIn";
import { intake } from "./intake";
import { exampleWording, t } from "./messages";

const wording: Record<string, readonly Message[] | undefined> = exampleWording;

export function sceneName(): string {
  const { file, example = "" } = origin.value;
  const id = request.value.data.id ?? "";
  const known = wording[example];
  const isBuiltIn = builtIn.some((listed) => listed.request.data.id === id);
  return file ?? (known ? say(known[0]) : isBuiltIn ? id : t("dataset"));
}

/** The dataset in use, with whatever was left out of it. */
export default function Summary() {
  void revision.value;
  const rows = storedRows.value;
  const { standardize, divide_by } = request.value.data;
  const facts = rows && [
    t("shape", { n: rows.total ?? rows.x.length, d: rows.x[0].length }),
    standardize ? t("standardized") : divide_by && t("divided", { n: divide_by }),
  ];
  const open = () => {
    intake.value = { page: rows ? "columns" : "upload" };
  };
  return (
    <div class="dataset-summary">
      <b>{sceneName()}</b>
      {facts && <p class="note">{facts.filter(Boolean).join(" · ")}</p>}
      {rows?.total && <p class="note">{t("sample", { n: rows.x.length })}</p>}
      {run.value?.started?.notes?.map((note) => (
        <p key={note} class="note" title={note}>
          {note}
        </p>
      ))}
      {!rows && run.value?.error && <p class="cause">{t("missing")}</p>}
      <button type="button" class="link" aria-haspopup="dialog" onClick={open}>
        {t(rows || !run.value?.error ? "columns" : "uploadAgain")}
      </button>
    </div>
  );
}
