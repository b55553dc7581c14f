import { signal } from "@preact/signals";
import { api, apiUrl, describeError, unreachable } from "../../api/http";
import { language } from "../../api/language";
import type { Schemas } from "../../api/types";
import { t } from "./messages";
import { noteUpload } from "./own";

export type Description = Schemas["Description"];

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
      const otherwise = call.status === 413 ? t("tooLarge") : unreachable();
      reject(new Error(describeError(answer?.detail ?? otherwise)));
    };
    report(0);
    call.send(form);
  });
}

const pathOf = (id: string) => `datasets/${encodeURIComponent(id)}`;

export const describe = (id: string): Promise<Description> => api(pathOf(id));

/** It goes through even if the tab is closing. */
export async function deleteUpload(id: string): Promise<void> {
  await api(pathOf(id), undefined, { method: "DELETE", keepalive: true }).catch((error: Error) => {
    if (error.cause !== 404) throw error;
  });
  noteUpload(id);
}
