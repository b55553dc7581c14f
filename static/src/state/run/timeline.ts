import { bisector, bisectRight } from "d3-array";
import type { Model, Started, Trace, Updates } from "../../api/types";
import { type Column, packColumn } from "./columns";

type TraceRow = { [Name in keyof Trace]?: NonNullable<Trace[Name]>[number] };

/** The run after `update` updates: one row of the trace, with every column that it has. */
export type State = Omit<TraceRow, "update"> & {
  update: number;
  /** The rows exactly on the boundary, and whether each counts as a mistake. */
  ties: Map<number, boolean>;
  /** These two are not traced. `Models` adds them to the states of the moment on show. */
  alpha?: Started["alpha"];
  keptModel?: Model;
  /** In place of `w` and `b`, where the state stands for a voted model. */
  vote?: Model;
};

/** The rows of one frame. */
interface Chunk {
  /** How many rows came before it, dropped ones included. */
  offset: number;
  updates: Float64Array;
  columns: [string, Column][];
  tieUpdates: Float64Array;
  /** 2 × row + mistake, beside `tieUpdates`. */
  tieRows: Int32Array;
  size: number;
}

const byUpdate = bisector((chunk: Chunk) => chunk.updates[0]);
const byOffset = bisector((chunk: Chunk) => chunk.offset);

export function stateOfStart(frame: Started): State {
  const ties = (frame.ties ?? []).map(([, row, mistake]) => [row, mistake === 1] as const);
  return { ...frame, ties: new Map(ties) } as State;
}

/** Consecutive rows of one run's trace. Row 0 is `start`, the state that they follow. */
export class Timeline {
  /** The number of the last update held. */
  last: number;
  /** How many numbers are held. */
  size = 0;
  private chunks: Chunk[] = [];
  private received = 0;

  constructor(public start: State) {
    this.last = start.update;
  }

  get length(): number {
    return 1 + this.received - this.dropped;
  }

  /** How many rows `trim` has forgotten. Positions count from there. */
  get dropped(): number {
    return this.chunks[0]?.offset ?? this.received;
  }

  append({ trace, ties = [] }: Updates): void {
    const updates = Float64Array.from(
      trace.update ?? trace.errors.map((_, i) => this.last + i + 1),
    );
    if (updates.length === 0) return;
    const columns = Object.entries(trace)
      .filter(([, rows]) => rows)
      .map(([name, rows]): [string, Column] => [name, packColumn(name, rows as unknown[])]);
    const size = columns.reduce((sum, [, column]) => sum + column.size, 2 * ties.length);
    this.chunks.push({
      offset: this.received,
      updates,
      columns,
      tieUpdates: Float64Array.from(ties, ([update]) => update),
      tieRows: Int32Array.from(ties, ([, row, mistake]) => 2 * row + mistake),
      size,
    });
    this.received += updates.length;
    this.size += size;
    this.last = updates[updates.length - 1];
  }

  /** Forgets the oldest rows, though none from `keep` on, until at most `size` numbers are left. */
  trim(size: number, keep: number): void {
    while (this.size > size && this.chunks.length > 1 && this.chunks[1].updates[0] < keep) {
      this.start = this.row(this.chunks[0].updates.length);
      this.size -= this.chunks[0].size;
      this.chunks.shift();
    }
  }

  /** The position of the last row at or before an update. */
  position(update: number): number {
    const chunk = this.chunks[byUpdate.right(this.chunks, update) - 1];
    return chunk ? chunk.offset - this.dropped + bisectRight(chunk.updates, update) : 0;
  }

  row(position: number): State {
    if (position === 0) return this.start;
    const index = this.dropped + position - 1;
    const chunk = this.chunks[byOffset.right(this.chunks, index) - 1];
    const row = index - chunk.offset;
    const update = chunk.updates[row];
    const ties = new Map<number, boolean>();
    const { tieUpdates, tieRows } = chunk;
    const end = bisectRight(tieUpdates, update);
    for (let i = bisectRight(tieUpdates, update - 1); i < end; i++) {
      ties.set(tieRows[i] >> 1, (tieRows[i] & 1) === 1);
    }
    const values = chunk.columns.map(([name, column]) => [name, column.at(row)]);
    return { ...Object.fromEntries(values), update, ties };
  }

  /** The state at a step (the last one traced, if rows are skipped), or undefined if not held. */
  at(update: number): State | undefined {
    const held = update >= this.start.update && update <= this.last;
    return held ? this.row(this.position(update)) : undefined;
  }

  /** The `index` column of the rows after an update, at most `count` of them. */
  indexesAfter(update: number, count: number): unknown[] {
    const first = this.dropped + this.position(update);
    return Array.from({ length: Math.min(count, this.received - first) }, (_, i) => {
      const { columns, offset } = this.chunks[byOffset.right(this.chunks, first + i) - 1];
      return columns.find(([name]) => name === "index")?.[1].at(first + i - offset);
    });
  }

  /** At most `count` evenly spaced rows, with the first and the last. */
  sample(count: number): State[] {
    const length = Math.min(count, this.length);
    const spacing = (this.length - 1) / Math.max(1, length - 1);
    return Array.from({ length }, (_, i) => this.row(Math.round(i * spacing)));
  }
}
