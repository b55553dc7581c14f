import { max } from "d3-array";
import type { Area } from "../state/scene/scene";
import type { Size } from "../ui/useSize";
import { markerRadius } from "./pen";
import { type Pixel, Viewport } from "./viewport";

const ROOM_ABOVE = 60;

/** The plot's transform for one feature. Points that would hide each other pile up on the line. */
export class NumberLine extends Viewport {
  /** The height on the canvas at which the line runs. */
  readonly level: number;
  private readonly raised = new Map<number[], number>();

  constructor(area: Area, size: Size, points: number[][]) {
    super({ ...area, y: 0 }, size);
    this.level = Math.round(Math.min(0.6 * size.height, size.height - 130)) + 0.5;
    const pitch = 2.6 * markerRadius(points.length);
    const piles: number[][][] = [];
    let start = Number.NEGATIVE_INFINITY;
    for (const point of points.toSorted((a, b) => a[0] - b[0])) {
      if ((point[0] - start) * this.scale >= pitch) {
        start = point[0];
        piles.push([]);
      }
      piles[piles.length - 1].push(point);
    }
    const tallest = max(piles, (pile) => pile.length) ?? 1;
    const rise = Math.min(1.4 * pitch, (this.level - ROOM_ABOVE) / tallest);
    for (const pile of piles) {
      for (const [i, point] of pile.entries()) this.raised.set(point, i * rise);
    }
  }

  override toScreen(point: number[]): Pixel {
    return [super.toScreen(point)[0], this.level - (this.raised.get(point) ?? 0)];
  }

  override toData(pixel: Pixel): number[] {
    return super.toData(pixel).slice(0, 1);
  }
}
