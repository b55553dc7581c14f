// The iteration table for a report: Markdown and LaTeX.
import type { Job } from "./job";
import { t } from "./messages";
import { type Cell, type Column, type Format, writeTable } from "./table";

/** A longer table must be able to break across pages. */
const ROWS_ON_A_PAGE = 40;

interface Notation {
  text(text: string): string;
  math(text: string): string;
  point(row: number): string;
}

function write(cell: Cell, { kind }: Column, { text, math, point }: Notation): string {
  if (cell === null || cell === undefined) return "";
  if (!Array.isArray(cell)) return typeof cell === "number" ? math(`${cell}`) : text(`${cell}`);
  return kind === "rows" ? cell.map(point).join(", ") : math(`(${cell.join(", ")})`);
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");

const MARKDOWN: Notation = {
  text: (text) => oneLine(text).replace(/[!-/:-@[-`{-~]/g, "\\$&"),
  math: (text) => text,
  point: (row) => `x${row}`,
};

const markdown: Format = (columns) => {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  const cells = (row: Cell[]) => row.map((cell, i) => write(cell, columns[i], MARKDOWN));
  return {
    head: line(columns.map(({ name }) => MARKDOWN.text(name))) + line(columns.map(() => "---:")),
    rows: (rows) => rows.map((row) => line(cells(row))).join(""),
  };
};

const LATEX_NAMES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  α: "$\\alpha$",
};

const LATEX: Notation = {
  text: (text) =>
    oneLine(text).replace(/[\\~^<>|α&%$#_{}]/g, (sign) => LATEX_NAMES[sign] ?? `\\${sign}`),
  math: (text) => `$${text.replace(/e\+?(-?\d+)/g, " \\times 10^{$1}")}$`,
  point: (row) => `$x_{${row}}$`,
};

const latex: Format = (columns, _, length) => {
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\\n`;
  const cells = (row: Cell[]) => row.map((cell, i) => write(cell, columns[i], LATEX));
  const names = columns.map(({ name }) => (/^[wby]$/.test(name) ? `$${name}$` : LATEX.text(name)));
  const isLong = length > ROWS_ON_A_PAGE;
  const table = isLong ? "longtable" : "tabular";
  return {
    head: [
      `% ${t("latexPackages", { packages: isLong ? "booktabs,longtable" : "booktabs" })}\n`,
      `\\begin{${table}}{${"c".repeat(columns.length)}}\n\\toprule\n${line(names)}\\midrule\n`,
      isLong ? "\\endhead\n" : "",
    ].join(""),
    rows: (rows) => rows.map((row) => line(cells(row))).join(""),
    foot: `\\bottomrule\n\\end{${table}}\n`,
  };
};

export const tableMarkdown = (job: Job): Promise<Blob> => writeTable(job, markdown);
export const tableLatex = (job: Job): Promise<Blob> => writeTable(job, latex);
