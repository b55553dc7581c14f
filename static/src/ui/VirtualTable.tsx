import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
  /** Called before painting whenever the rows in view are wider than their box. */
  onOverflow?: () => void;
  onNewWidth?: () => void;
}

/** A table that only builds the rows in view. */
export function VirtualTable(props: Props) {
  const { label, count, head, row, follow, class: name = "", onOverflow, onNewWidth } = props;
  const box = useRef<HTMLElement>(null);
  const { width, height } = useSize(box).value;
  const top = useRef(0);
  const [, redraw] = useState({});

  // The place is settled before the rows are built, so that following builds them only once.
  useMemo(() => {
    if (follow === undefined || !height) return;
    const lowest = (follow + 2) * ROW_HEIGHT - height;
    top.current = Math.min(Math.max(top.current, lowest), follow * ROW_HEIGHT);
  }, [follow, height]);
  useLayoutEffect(() => {
    if (box.current && follow !== undefined && height) box.current.scrollTop = top.current;
  }, [follow, height]);
  useLayoutEffect(() => onNewWidth?.(), [width]);
  useLayoutEffect(() => {
    if (onOverflow && box.current && box.current.scrollWidth > box.current.clientWidth)
      onOverflow();
  });

  function scrolled({ scrollTop }: HTMLElement): void {
    if (scrollTop === top.current) return;
    top.current = scrollTop;
    redraw({});
  }

  const capacity = Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const above = Math.floor(top.current / ROW_HEIGHT) - SPARE_ROWS;
  const first = Math.max(0, Math.min(above, count - capacity));
  const length = Math.min(count - first, capacity);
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
      onScroll={(event) => scrolled(event.currentTarget)}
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
