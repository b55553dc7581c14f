import { signal } from "@preact/signals";
import { apiUrl, describeError, unreachable } from "./http";
import { catalogue, language } from "./language";

const t = catalogue({
  notSent: [
    "it could not be sent. It may be a folder, or the server may be out of reach",
    "无法发送。它可能是文件夹，或者服务器无法连接",
  ],
  tooLarge: ["it is larger than this server accepts", "超过了此服务器允许的大小"],
});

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
