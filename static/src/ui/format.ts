/** At most `digits` significant digits and a true minus sign. Whole numbers stay whole. */
export function formatNumber(value: number, digits = 6): string {
  const size = Math.abs(value);
  const rounded = Number.isInteger(value) && size < 1e9 ? value : Number(value.toPrecision(digits));
  const plain = size === 0 || (size >= 1e-5 && size < 1e9);
  return (plain ? String(rounded) : rounded.toExponential()).replace(/-/g, "−");
}

/** A number as a factor in a product: in brackets if negative. */
export const formatFactor = (value: number): string =>
  value < 0 ? `(${formatNumber(value)})` : formatNumber(value);

/** A number as a later term of a sum: "+ 2" or "− 2". */
export const formatTerm = (value: number): string =>
  `${value < 0 ? "−" : "+"} ${formatNumber(Math.abs(value))}`;

export const formatSign = (sign: number): string => (sign > 0 ? "+1" : "−1");

export function formatVector(values: ArrayLike<number>, digits = 6, most = 5): string {
  const shown = Array.from({ length: Math.min(values.length, most) }, (_, i) =>
    formatNumber(values[i], digits),
  );
  return `(${shown.join(", ")}${values.length > most ? ", …" : ""})`;
}

const scripted = (digits: string) => (count: number) =>
  String(count).replace(/\d/g, (digit) => digits[Number(digit)]);
export const subscript = scripted("₀₁₂₃₄₅₆₇₈₉");
export const superscript = scripted("⁰¹²³⁴⁵⁶⁷⁸⁹");

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Typed text in ASCII: Chinese keyboards give full-width forms, and documents longer dashes. */
export const inAscii = (text: string): string =>
  text
    .replace(/[！-～]/g, (letter) => letter.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .trim();

/** What a user typed, a decimal or a fraction such as 3/2, as a finite number, or null. */
export function parseNumber(text: string): number | null {
  const parts = inAscii(text).split(/\s*\/\s*/);
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) return null;
  const [above, below = 1] = parts.map(Number);
  return Number.isFinite(above / below) ? above / below : null;
}
