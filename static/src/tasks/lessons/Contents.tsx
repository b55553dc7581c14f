import type { Schemas } from "../../api/types";
import { useAnswer } from "../../api/useAnswer";
import { Dialog } from "../../ui/Dialog";
import { nameOf, opened, PRACTICE, showsContents } from "./entrance";
import { t } from "./messages";
import { inLanguage } from "./state";
import { open } from "./visit";
import "./lessons.css";

function close(): void {
  showsContents.value = false;
}

function Entry(props: { id: string; badge: string; title: string; about: string }) {
  const choose = () => {
    close();
    open(props.id);
  };
  return (
    <li>
      <button type="button" aria-current={props.id === opened.value} onClick={choose}>
        <span class="number">{props.badge}</span>
        <b>{props.title}</b>
        <small>{props.about}</small>
      </button>
    </li>
  );
}

export default function Contents() {
  const { value: listed, error } = useAnswer<Schemas["Listing"][]>("lessons", undefined);
  return (
    <Dialog title={nameOf("lessons")} onClose={close}>
      {error && <p role="alert">{error}</p>}
      <ol class="contents">
        {listed?.map(({ id, title, about }, i) => (
          <Entry
            key={id}
            id={id}
            badge={`${i + 1}`}
            title={inLanguage(title)}
            about={inLanguage(about)}
          />
        ))}
        {listed && (
          <Entry id={PRACTICE} badge="?" title={nameOf("practice")} about={t("practice")} />
        )}
      </ol>
      <p class="note">{t("safe")}</p>
    </Dialog>
  );
}
