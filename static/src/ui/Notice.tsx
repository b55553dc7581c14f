import { signal } from "@preact/signals";
import { IconButton } from "./Icon";
import { t } from "./messages";

const SHOWN_MS = 8000;
const notice = signal("");
let timer = 0;

/** Tells the user about something that just happened, such as a refused paste. */
export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  if (text) timer = window.setTimeout(() => notify(""), SHOWN_MS);
}

export function Notice() {
  if (!notice.value) return null;
  return (
    <div class="notice" role="alert">
      {notice.value}
      <IconButton label={t("dismiss")} icon="M5 5l10 10M15 5L5 15" onClick={() => notify("")} />
    </div>
  );
}
