// The uploads made for the open dialog. Each is deleted again unless the user trains on it.
import { sendForm } from "../../api/form";
import { t } from "./messages";
import { noteUpload, type OwnUpload, ownUploads } from "./own";
import type { Parcel } from "./roles";
import { type Description, deleteUpload, describe } from "./upload";

/** As many of this browser's uploads as the server will compare a new one with. */
const MOST_EARLIER = 20;

interface Preview extends Parcel {
  encoding: string;
  description: Description;
  note: OwnUpload;
}

let previews: Preview[] = [];

export const nameOf = ({ rows, labels }: Parcel): string =>
  labels ? `${rows.name} + ${labels.name}` : rows.name;

async function upload(parcel: Parcel, file: File, encoding: string): Promise<Description | null> {
  const labels = parcel.labels?.file;
  const [name, bytes] = [nameOf(parcel), file.size + (labels?.size ?? 0)];
  const alike = Object.entries(ownUploads())
    .filter(([, own]) => own.name === name || own.bytes === bytes)
    .map(([id]) => id);
  const form = new FormData();
  form.set("file", file, "data");
  if (labels) form.set("labels", labels, "labels");
  if (encoding) form.set("encoding", encoding);
  form.set("earlier", alike.slice(-MOST_EARLIER).join(" "));
  const answer = await sendForm("datasets", form, name);
  if (!answer) return null;
  const description: Description = JSON.parse(await answer.text());
  const note = { name, bytes, time: Date.now(), rows: description.rows };
  previews.push({ ...parcel, encoding, description, note });
  return description;
}

/** A parcel as the server reads it, uploaded only if it has not been yet. Null if cancelled. */
export async function descriptionOf(parcel: Parcel, encoding: string): Promise<Description | null> {
  const { rows, labels } = parcel;
  if (labels && !(rows.file && labels.file)) throw new Error(t("labelsNeedFiles"));
  if (!rows.file) return describe(rows.id ?? "");
  const made = previews.find(
    (preview) =>
      preview.rows === rows && preview.labels === labels && preview.encoding === encoding,
  );
  return made?.description ?? upload(parcel, rows.file, encoding);
}

/** Lists these among the browser's own uploads, which stay until they are deleted. */
export function keepPreviews(ids: unknown[]): void {
  for (const { description, note } of previews) {
    if (ids.includes(description.id)) noteUpload(description.id, note);
  }
  previews = previews.filter(({ description }) => !ids.includes(description.id));
}

export function discardPreviews(except: unknown[] = []): void {
  const ids = previews.map(({ description }) => description.id);
  previews = previews.filter(({ description }) => except.includes(description.id));
  for (const id of ids) {
    // One that fails to go is left to the server's operator.
    if (!except.includes(id) && !(id in ownUploads())) void deleteUpload(id).catch(() => {});
  }
}
