import { api } from "../../api/http";
import type { Request, Schemas } from "../../api/types";
import type { Job } from "./job";
import { t } from "./messages";

export type Rows = Schemas["RowsResult"];

/** The most that the server gives in one answer. */
const MOST_NUMBERS = 200_000;

/** Every row that `data` chooses, before scaling and extra features. */
export async function allRows({ signal }: Job, data: Request["data"]): Promise<Rows> {
  const plain = { ...data, divide_by: null, standardize: false, extra_features: [] };
  const body = { request: { data: plain }, limit: MOST_NUMBERS };
  const rows = await api<Rows>("rows", body, { signal });
  if (rows.train.y.length < rows.rows) {
    throw new Error(t("bigData", { n: MOST_NUMBERS }));
  }
  return rows;
}
