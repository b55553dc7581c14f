import type { Label } from "../api/types";
import { parseNumber } from "../ui/format";
import { t } from "./messages";

const MOST_ROWS = 20_000;

/** Spreadsheets copy cells with tabs between them, and then a comma can only be a decimal one. */
function split(line: string): string[] {
  const separator = ["\t", ";"].find((candidate) => line.includes(candidate));
  const cells = separator ? line.split(separator) : line.trim().split(/\s*[,，]\s*|\s+/);
  return cells.map((cell) => cell.trim());
}

/** "1,5" is 1.5. "1,500" could be either of two numbers, so it is not read. */
const parseCell = (cell: string) =>
  /^[+-]?[1-9]\d{0,2},\d{3}$/.test(cell) ? null : parseNumber(cell.replace(",", "."));

export const isBlock = (text: string): boolean => /[\t\n;]|\S[ ,，]+\S+[ ,，]+\S/.test(text.trim());

/**
 * Reads pasted rows of numbers and a label, below an optional header. Throws why not.
 * Unless `width` says how many numbers a row has, the first row does.
 */
export function parseCells(text: string, width?: number): { x: number[][]; y: Label[] } {
  const rows = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ row: i + 1, cells: split(line) }))
    .filter(({ cells }) => cells.some(Boolean));
  const features = width ?? Math.max(1, (rows[0]?.cells.length ?? 0) - 1);
  if (rows[0]?.cells.slice(0, features).every((cell) => !/^[+\-−.]?\d/.test(cell))) rows.shift();
  if (rows.length === 0) throw new Error(t("noRows"));
  if (rows.length > MOST_ROWS) throw new Error(t("tooMany", { n: MOST_ROWS }));
  const x = rows.map(({ row, cells }) => {
    const expected = features + 1;
    if (cells.length !== expected) throw new Error(t("ragged", { row, n: cells.length, expected }));
    if (!cells[features]) throw new Error(t("noLabel", { row }));
    return cells.slice(0, features).map((cell, column) => {
      const value = parseCell(cell);
      if (value === null) throw new Error(t("notNumber", { row, column: column + 1, text: cell }));
      return value;
    });
  });
  const words = rows.map(({ cells }) => cells[features]);
  const numbers = words.map(parseCell);
  return { x, y: numbers.includes(null) ? words : (numbers as number[]) };
}
