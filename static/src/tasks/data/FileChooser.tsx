import { useState } from "preact/hooks";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { UPLOAD_ICON } from "./Entrance";
import { takeFiles } from "./files";
import { t } from "./messages";
import { OwnFiles } from "./OwnFiles";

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
        <button type="button" onClick={() => takeFiles([new File([text], "")])}>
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
        <FileButton label={t("choose")} multiple onFiles={takeFiles} />
        <p class="note">{t("formats")}</p>
      </div>
      <TypedRows />
      <p class="note">{t("kept")}</p>
      <OwnFiles />
    </div>
  );
}
