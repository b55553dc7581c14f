import { useState } from "preact/hooks";
import { restart } from "../run/session";
import { request } from "../scene/scene";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { attempt, startDraft, takeFiles } from "./draft";
import { UPLOAD_ICON } from "./Entrance";
import { t } from "./messages";
import { deleteUpload, describe, ownUploads, sending } from "./upload";

export function Sending() {
  if (!sending.value) return null;
  const { name, share, cancel } = sending.value;
  const text =
    share < 1 ? t("sending", { name, n: Math.floor(100 * share) }) : t("reading", { name });
  return (
    <div class="progress-line">
      <span>{text}</span>
      {share < 1 ? <progress aria-label={text} value={share} /> : <progress aria-label={text} />}
      <button type="button" class="link" onClick={cancel}>
        {t("cancel")}
      </button>
    </div>
  );
}

/** Asks once more, since links to the upload stop working. */
export function DeleteButton({ id, onDeleted }: { id: string; onDeleted(): void }) {
  const [armed, setArmed] = useState(false);
  const remove = async () => {
    await deleteUpload(id);
    if ([request.value.data.id, request.value.test?.id].includes(id)) restart();
    onDeleted();
  };
  return (
    <button
      type="button"
      class={armed ? "link danger" : "link"}
      onClick={() => (armed ? attempt(remove) : setArmed(true))}
      onBlur={() => setArmed(false)}
    >
      {t(armed ? "reallyDelete" : "delete")}
    </button>
  );
}

function Uploads() {
  const [, refresh] = useState({});
  const uploads = Object.entries(ownUploads()).reverse();
  if (uploads.length === 0) return null;
  return (
    <section class="uploads">
      <h3>{t("earlier")}</h3>
      <ul>
        {uploads.map(([id, name]) => (
          <li key={id}>
            <button
              type="button"
              class="link"
              onClick={() => attempt(async () => startDraft(await describe(id), name))}
            >
              {name}
            </button>
            <DeleteButton id={id} onDeleted={() => refresh({})} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function TypedRows() {
  const [text, setText] = useState("");
  return (
    <>
      <textarea
        class="paste"
        rows={text ? 6 : 2}
        aria-label={t("pasteHere")}
        placeholder={t("pasteHere")}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text && (
        <button type="button" onClick={() => attempt(() => takeFiles([new File([text], "")]))}>
          {t("useRows")}
        </button>
      )}
    </>
  );
}

export function FileChooser() {
  return (
    <div class="group">
      <div class="drop-zone">
        <Icon path={UPLOAD_ICON} />
        <b>{t("dropHere")}</b>
        <FileButton
          label={t("choose")}
          multiple
          onFiles={(files) => attempt(() => takeFiles(files))}
        />
        <p class="note">{t("formats")}</p>
      </div>
      <TypedRows />
      <p class="note">{t("kept")}</p>
      <Uploads />
    </div>
  );
}
