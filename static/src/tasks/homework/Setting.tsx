import { isLocal } from "../../api/http";
import { type Message, say } from "../../api/language";
import type { Schemas } from "../../api/types";
import { useAnswer } from "../../api/useAnswer";
import { request } from "../../state/scene/scene";
import { TextInput } from "../../ui/fields";
import { Choices } from "./Choices";
import { t } from "./messages";
import { asked, assignment, attempt, choose, type FileName, saveFile, takeFrom } from "./state";

const TYPING_MS = 400;
const BETWEEN_SENTENCES: Message = [" ", ""];
const HANDOUTS = ["sheet.html", "key.html", "links.csv", "template.csv"] satisfies FileName[];

function Handouts({ problems, rule, notes }: Schemas["Homework"]) {
  const button = (name: FileName, kind?: string) => (
    <button key={name} type="button" class={kind} onClick={() => attempt(() => saveFile(name))}>
      {t(name)}
    </button>
  );
  return (
    <>
      <div class="homework-rule">
        <p>
          <b aria-live="polite">{t("made", { n: problems.length })}</b>{" "}
          <a href={problems[0].link} target="_blank" rel="noreferrer">
            {t("try")}
          </a>
        </p>
        <p class="note">{rule.join(say(BETWEEN_SENTENCES))}</p>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <div class="button-row homework-handouts">
        {button("homework.json", "primary")}
        {HANDOUTS.map((name) => button(name))}
      </div>
      <p class="note">
        {t("keep")} {isLocal && t("local")}
      </p>
    </>
  );
}

export function Setting() {
  const { title, students } = assignment.value;
  const { value, error } = useAnswer<Schemas["Homework"]>("homework", asked.value, TYPING_MS);
  return (
    <>
      <div class="homework-class">
        <TextInput
          label={t("title")}
          placeholder={t("title")}
          value={title}
          onChange={(title) => choose({ title: title.slice(0, 100) })}
        />
        <textarea
          aria-label={t("students")}
          placeholder={t("studentsHint")}
          rows={3}
          spellcheck={false}
          value={[students].flat().join("\n")}
          onInput={(event) => choose({ students: event.currentTarget.value })}
        />
      </div>
      <Choices />
      <div>
        <button type="button" class="link" onClick={() => attempt(() => takeFrom(request.value))}>
          {t("fromScene")}
        </button>
      </div>
      {asked.value && error && <p role="alert">{error}</p>}
      {asked.value && value && <Handouts {...value} />}
    </>
  );
}
