import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { rowNumber } from "../state/run/moment";
import { rows } from "../state/run/session";
import { hovered } from "../state/scene/scene";
import { announce } from "../ui/announce";
import { formatVector } from "../ui/format";
import { className } from "./ClassMark";
import { t } from "./messages";

/** Each arrow key's direction, with y upwards. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Hovers over a row, and says which it is. */
export function pointAtRow(row: number | null): void {
  hovered.value = row;
  if (row === null) return;
  const { x, y, classes } = rows.value;
  const [i, label] = [rowNumber(rows.value, row), className(classes, y[row])];
  announce("cursor", t("pointAt", { i, label, x: formatVector(x[row]) }));
}

/** Goes on to the next or previous row, and gives its point. */
export function visitRow(by: number): number[] | undefined {
  const { x } = rows.value;
  if (x.length === 0) return undefined;
  const row = ((hovered.value ?? (by > 0 ? -1 : 0)) + by + x.length) % x.length;
  pointAtRow(row);
  return x[row];
}

interface Props {
  label: string;
  /** The keys, shown and spoken while the area has the focus. */
  help: string;
  /** True if it used the key. */
  onKey(event: KeyboardEvent): boolean;
  onFocus?(): void;
  children?: ComponentChildren;
}

/** Lies over a canvas. Only Tab reaches it, so after a click the arrows still step the run. */
export function KeyArea({ label, help, onKey, onFocus, children }: Props) {
  const id = useId();
  return (
    <div
      class="key-area"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
      tabIndex={0}
      aria-label={label}
      aria-describedby={id}
      onKeyDown={(event) => {
        if (!event.ctrlKey && !event.metaKey && onKey(event)) event.preventDefault();
      }}
      onFocus={onFocus}
      onBlur={() => pointAtRow(null)}
    >
      {children}
      <p id={id} class="hint">
        {help}
      </p>
    </div>
  );
}
