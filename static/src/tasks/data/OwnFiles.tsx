import { useState } from "preact/hooks";
import { language } from "../../api/language";
import { restart } from "../../state/run/session";
import { request } from "../../state/scene/scene";
import { attempt, setRoles } from "./files";
import { t } from "./messages";
import { type OwnUpload, ownUploads } from "./own";
import { deleteUpload } from "./upload";

function formatSize(bytes: number): string {
  const [size, unit] = bytes < 1e6 ? [bytes / 1e3, "kB"] : [bytes / 1e6, "MB"];
  return bytes < 1e3 ? `${bytes} B` : `${Number(size.toPrecision(3))} ${unit}`;
}

function factsOf({ time, bytes, rows }: OwnUpload): string {
  if (time === undefined || bytes === undefined || rows === undefined) return "";
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const date = new Date(time).toLocaleString(language.value, style);
  return [date, formatSize(bytes), t("rows", { n: rows })].join(" · ");
}

async function remove(id: string): Promise<void> {
  await deleteUpload(id);
  if ([request.value.data.id, request.value.test?.id].includes(id)) restart();
}

/** This browser's uploads, newest first. Deleting asks once more, since links stop working. */
export function OwnFiles() {
  const [doomed, setDoomed] = useState<string | null>(null);
  const uploads = Object.entries(ownUploads()).reverse();
  if (uploads.length === 0) return null;
  // The list shifts as it asks, so the second half of a double click may land on the answer.
  const confirm = (id: string) => (click: MouseEvent) =>
    click.detail < 2 && attempt(() => remove(id).then(() => setDoomed(null)));
  return (
    <section class="uploads">
      <h3>{t("earlier")}</h3>
      <ul>
        {uploads.map(([id, upload]) => (
          <li key={id}>
            <div>
              <button
                type="button"
                class="link"
                onClick={() =>
                  setRoles((held) => ({
                    test: held.test,
                    testLabels: held.testLabels,
                    data: { name: upload.name, id },
                  }))
                }
              >
                {upload.name}
              </button>
              <p class="note">{factsOf(upload)}</p>
            </div>
            <button type="button" class="link" onClick={() => setDoomed(id)}>
              {t("delete")}
            </button>
            {doomed === id && (
              <div class="button-row">
                <button type="button" class="danger" onClick={confirm(id)}>
                  {t("reallyDelete")}
                </button>
                <button type="button" onClick={() => setDoomed(null)}>
                  {t("keep")}
                </button>
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
