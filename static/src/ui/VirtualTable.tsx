import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./useSize";

const ROW_HEIGHT = 28;
const SPARE_ROWS = 3;

interface Props {
  label: string;
  /** Browsers cap an element's height, so keep this under a million. */
  count: number;
  head: ComponentChildren[];
  /** Returns a `<tr>` with a key. */
  row: (index: number) => ComponentChildren;
  /** A row to keep in view. */
  follow?: number;
  class?: string;
}

/** A table that only builds the rows in view. */
export function VirtualTable({ label, count, head, row, follow, class: name = "" }: Props) {
  const box = useRef<HTMLElement>(null);
  const { height } = useSize(box).value;
  const [top, setTop] = useState(0);

  useLayoutEffect(() => {
    if (!box.current || follow === undefined || !height) return;
    const lowest = (follow + 2) * ROW_HEIGHT - height;
    box.current.scrollTop = Math.min(Math.max(box.current.scrollTop, lowest), follow * ROW_HEIGHT);
    setTop(box.current.scrollTop);
  }, [follow, height]);

  const room = Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, count - room));
  const length = Math.min(count - first, room);
  const gap = (rows: number) => (
    <tbody aria-hidden="true">
      <tr style={{ height: `${rows * ROW_HEIGHT}px` }} />
    </tbody>
  );
  return (
    <section
      ref={box}
      class={`virtual-table ${name}`}
      aria-label={label}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      <table aria-rowcount={count + 1}>
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th key={column} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        {gap(first)}
        <tbody>{Array.from({ length }, (_, offset) => row(first + offset))}</tbody>
        {gap(count - first - length)}
      </table>
    </section>
  );
}
