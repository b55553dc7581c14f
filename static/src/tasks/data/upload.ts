import { api } from "../../api/http";
import type { Schemas } from "../../api/types";
import { noteUpload } from "./own";

export type Description = Schemas["Description"];

const pathOf = (id: string) => `datasets/${encodeURIComponent(id)}`;

export const describe = (id: string): Promise<Description> => api(pathOf(id));

/** It goes through even if the tab is closing. */
export async function deleteUpload(id: string): Promise<void> {
  await api(pathOf(id), undefined, { method: "DELETE", keepalive: true }).catch((error: Error) => {
    if (error.cause !== 404) throw error;
  });
  noteUpload(id);
}
