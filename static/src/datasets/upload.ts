import { signal } from "@preact/signals";
import { api, apiUrl, describeError } from "../api/http";
import type { Schemas } from "../api/types";
import { language } from "../ui/language";
import { t as common } from "../ui/messages";
import { t } from "./messages";

export type Description = Schemas["Description"];

/** What one dataset is made from. Only IDX images have `labels`. */
export interface Parcel {
  file: File;
  labels?: File;
}

/** The name of what is being sent, and the share of it that has gone. */
export const sending = signal<{ name: string; share: number; cancel(): void } | null>(null);

/** Posts a form, which `fetch` cannot do with progress. Resolves to null if it is cancelled. */
export function sendForm(path: string, form: FormData, name: string): Promise<Blob | null> {
  const call = new XMLHttpRequest();
  const report = (share: number) => {
    sending.value = { name, share, cancel: () => call.abort() };
  };
  sending.peek()?.cancel();
  return new Promise((resolve, reject) => {
    call.open("POST", apiUrl(path));
    call.setRequestHeader("Accept-Language", language.peek());
    call.responseType = "blob";
    call.upload.onprogress = ({ loaded, total }) => report(loaded / total);
    call.onloadend = () => {
      sending.value = null;
    };
    call.onabort = () => resolve(null);
    call.onerror = () => reject(new Error(t("notSent")));
    call.onload = async () => {
      if (call.status < 300) return resolve(call.response);
      const answer = await new Response(call.response).json().catch(() => null);
      const otherwise = call.status === 413 ? t("tooLarge") : common("unreachable");
      reject(new Error(describeError(answer?.detail ?? otherwise)));
    };
    report(0);
    call.send(form);
  });
}

export const nameOf = (file: File): string => file.name || t("pasted");

const UPLOADS_KEY = "perceptron-lab.uploads";

/** The server lists no uploads, so this browser notes its own: their names by id. */
export function ownUploads(): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(UPLOADS_KEY) ?? "{}").names ?? {};
  } catch {
    return {};
  }
}

function noteUpload(id: string, name?: string): void {
  try {
    const names = { ...ownUploads(), [id]: name };
    localStorage.setItem(UPLOADS_KEY, JSON.stringify({ format: 1, names }));
  } catch {
    // Without storage the upload still works, and is only not listed.
  }
}

export async function upload({ file, labels }: Parcel): Promise<Description | null> {
  const form = new FormData();
  form.set("file", file, "data");
  if (labels) form.set("labels", labels, "labels");
  const answer = await sendForm("datasets", form, nameOf(file)).catch((error: Error) => {
    throw new Error(`${nameOf(file)}: ${error.message}`);
  });
  const description: Description | null = answer && JSON.parse(await answer.text());
  if (description) noteUpload(description.id, nameOf(file));
  return description;
}

const pathOf = (id: string) => `datasets/${encodeURIComponent(id)}`;

export const describe = (id: string): Promise<Description> => api(pathOf(id));

export async function deleteUpload(id: string): Promise<void> {
  await api(pathOf(id), undefined, { method: "DELETE" }).catch((error: Error) => {
    if (error.cause !== 404) throw error;
  });
  noteUpload(id);
}
