// Writing Python source.
import type { Plan } from "./plan";

const LINE_WIDTH = 88;

/** Lines of code. False ones are left out, so that `option && "line"` reads plainly. */
export type Code = string | false | null | undefined | Code[];

export const linesOf = (code: Code): string[] =>
  Array.isArray(code) ? code.flatMap(linesOf) : typeof code === "string" ? [code] : [];

export const block = (head: string, ...body: Code[]): Code => [
  head,
  linesOf(body).map((line) => line && `    ${line}`),
];

/** A function, with the blank lines that go around it. */
export const def = (signature: string, ...body: Code[]): Code => [
  ["", ""],
  block(`def ${signature}:`, body),
  ["", ""],
];

/** A JSON string is also a Python string, so a label can never become code. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
}

/** A list between two pieces of code, filled into lines if it is long. */
export function list(before: string, items: readonly unknown[], after = ""): Code {
  const texts = items.map(literal);
  const short = `${before}[${texts.join(", ")}]${after}`;
  if (short.length <= LINE_WIDTH) return short;
  const lines = [""];
  for (const text of texts) {
    const line = lines[lines.length - 1];
    if (line && line.length + text.length + 6 > LINE_WIDTH) lines.push(`${text},`);
    else lines[lines.length - 1] = `${line && `${line} `}${text},`;
  }
  return [block(`${before}[`, lines), `]${after}`];
}

/** A number in the run's arithmetic. */
export function scalar({ numbers }: Plan, value: number): string {
  if (numbers === "fraction") return `Fraction("${value}")`;
  return numbers === "float" && Number.isSafeInteger(value) ? `${value}.0` : `${value}`;
}

/** Assigns an array in the run's arithmetic. */
export function array({ numbers }: Plan, name: string, values: readonly unknown[]): Code {
  if (numbers === "fraction") return list(`${name} = exact(`, values, ")");
  return list(`${name} = np.array(`, values, numbers === "float" ? ", dtype=float)" : ")");
}

export function zeros({ numbers }: Plan, shape: string): string {
  const type = { int: ", dtype=int", fraction: ", dtype=object", float: "" }[numbers];
  return `np.zeros(${shape}${type})`;
}
