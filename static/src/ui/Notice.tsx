import { signal } from "@preact/signals";
import { IconButton } from "./Icon";
import { t } from "./messages";

const SHOWN_MS = 8000;
/** A function is asked again when the language changes. */
type Wording = string | (() => string);
const notice = signal<Wording>("");
let timer = 0;

/** Tells the user about something that just happened, such as a refused paste. */
export function notify(text: Wording): void {
  notice.value = text;
  clearTimeout(timer);
  if (text) timer = window.setTimeout(() => notify(""), SHOWN_MS);
}

export function Notice() {
  const text = notice.value;
  if (!text) return null;
  return (
    <div class="notice" role="alert">
      {typeof text === "string" ? text : text()}
      <IconButton label={t("dismiss")} icon="M5 5l10 10M15 5L5 15" onClick={() => notify("")} />
    </div>
  );
}
