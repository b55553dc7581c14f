import { useEffect } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { attempt, draft, draftFromScene, problem, reset, takeFiles } from "./draft";
import { Examples } from "./Examples";
import { FileChooser, Sending } from "./FileChooser";
import { intake } from "./intake";
import { t } from "./messages";
import { Preview } from "./Preview";
import { sceneName } from "./Summary";
import { sending } from "./upload";

function close(): void {
  intake.value = null;
}

export default function DataDialog() {
  const asked = intake.value;
  useEffect(
    () => () => {
      sending.value?.cancel();
      reset();
    },
    [],
  );
  useEffect(() => {
    if (asked?.page === "columns") void attempt(() => draftFromScene(sceneName()));
    if (asked?.page === "upload" && asked.files) void attempt(() => takeFiles(asked.files ?? []));
  }, [asked]);
  const title = draft.value?.name ?? t(asked?.page === "examples" ? "examples" : "yourData");
  return (
    <div class={draft.value ? "data-dialog wide" : "data-dialog"}>
      <Dialog title={title} onClose={close}>
        {problem.value && (
          <p class="callout bad" role="alert">
            {problem.value}
          </p>
        )}
        <Sending />
        {draft.value ? <Preview /> : asked?.page === "examples" ? <Examples /> : <FileChooser />}
      </Dialog>
    </div>
  );
}
