import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

/** Each arrow key's direction, with y upwards. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  label: string;
  /** The keys, shown and spoken while the area has the focus. */
  help: string;
  /** True if it used the key. */
  onKey(event: KeyboardEvent): boolean;
  onFocus?(): void;
  onBlur?(): void;
  children?: ComponentChildren;
}

/** Lies over a canvas. Only Tab reaches it, so after a click the arrows still step the run. */
export function KeyArea({ label, help, onKey, children, ...focus }: Props) {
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
      {...focus}
    >
      {children}
      <p id={id} class="hint">
        {help}
      </p>
    </div>
  );
}
