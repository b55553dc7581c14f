import Papa from "papaparse";
import { request } from "../../state/scene/scene";
import type { Job } from "./job";
import { t } from "./messages";
import { allRows } from "./rows";
import { type Cell, type Format, writeTable } from "./table";

/** Without this mark, Excel reads UTF-8 in the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
/** Text that a spreadsheet would run as a formula. It gets an apostrophe in front. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;

const lines = (rows: Cell[][]): string => `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

const csv: Format = (columns, first) => {
  const names = columns.flatMap(({ name, kind }, i) =>
    kind === "vector" ? (first[i] as number[]).map((_, j) => `${name}${j + 1}`) : name,
  );
  const spread = (row: Cell[]) =>
    row.flatMap((cell, i) => {
      // An empty vector still takes all of its columns.
      if (columns[i].kind === "vector") return cell ?? (first[i] as number[]).map(() => null);
      return Array.isArray(cell) ? cell.join(" ") : cell;
    });
  return { head: BYTE_ORDER_MARK + lines([names]), rows: (rows) => lines(rows.map(spread)) };
};

export const tableCsv = (job: Job): Promise<Blob> => writeTable(job, csv);

/** The points as they were given, before scaling. */
export async function pointsCsv(job: Job): Promise<Blob> {
  const { x, y } = request.value.data;
  let table: Cell[][];
  if (x && y) {
    if (x.length === 0) throw new Error(t("noPoints"));
    table = [[...x[0].map((_, j) => `x${j + 1}`), "y"], ...x.map((row, i) => [...row, y[i]])];
  } else {
    const { names, classes, train } = await allRows(job, request.value.data);
    table = [[...names, "y"], ...train.x.map((row, i) => [...row, classes[train.y[i]]])];
  }
  return new Blob([BYTE_ORDER_MARK, lines(table)]);
}
