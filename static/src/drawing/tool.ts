import type { ComponentChildren } from "preact";
import type { Pixel } from "./viewport";

export interface Pointer {
  pixel: Pixel;
  /** The same place in the data's coordinates, snapped to short decimals. */
  point: number[];
  /** The training row under the pointer. */
  row: number | null;
  /** The point under it that can be edited, held out or not: its place among the scene's points. */
  index?: number;
  /** How many pixels away something may be and still be hit: more for a finger. */
  hitRadius: number;
}

export type Drag = (pointer: Pointer) => void;

/** What pressing on the plot does. */
export interface Tool {
  id: string;
  /** The accessible name, and what the button shows. */
  name: string;
  face: ComponentChildren;
  cursor(pointer: Pointer): string;
  tap(pointer: Pointer): void;
  /** Whether a press here is most likely meant as a tap, so that a drag must go further to begin. */
  favoursTap?(start: Pointer): boolean;
  /** Takes over a drag that began at `start`. If it returns nothing, the drag pans. */
  drag?(start: Pointer): Drag | undefined;
}
