// What the page must be told of a learning rule. Its numbers come from the trace.
import type { Message } from "../language";
import type { Options } from "../options";

/** The parts of a formula as text: letters in the pseudocode, numbers in a worked update. */
export interface Parts {
  eta: string;
  y: string;
  s: string;
  /** ŷ */
  predicted: string;
}

export const LETTERS: Parts = { eta: "η", y: "y", s: "s", predicted: "ŷ" };

/** One row's test, ready to be written out. */
export interface Tested {
  /** The label's symbol, and its value. */
  label: string;
  y: string;
  /** The score as a formula, as a sum of numbers, and as a number. */
  formula: string;
  sum: string;
  s: string;
  /** y·s, and what a margin compares it with. */
  agreement: string;
  margin: string;
  predicted: string;
  updates: boolean;
}

export interface RuleWording {
  name: Message;
  /** It steps by ±η, and only on mistakes. Only then can it converge, or fail to. */
  mistakeDriven: boolean;
  /** The heading over the rows that updates used. */
  point: Message;
  /** The title of the loss's curve. */
  loss: Message;
  /** The pseudocode's last line. */
  repeat: Message;
  /** What it means that a run has reached its limit. */
  limit: Message;
  /** The pseudocode's test. Null if every row is an update. */
  test(parts: Pick<Tested, "label" | "formula" | "margin">, options: Options): string | null;
  /** The test worked out, as the sides of an equation. */
  worked(parts: Tested, options: Options): string[];
  /** The factors of c in w ← w + c·x, with η first. */
  coefficient(parts: Parts, options: Options): string[];
  /** c·y, which α gains. */
  alphaStep(parts: Parts, options: Options): string;
}
