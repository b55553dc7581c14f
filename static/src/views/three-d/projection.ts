import { type Pixel, Viewport } from "../../drawing/viewport";
import type { Box, Vector } from "./box";
import type { Camera } from "./camera";

const NOWHERE: Pixel = [Number.NaN, Number.NaN];

/** Places the rows on the canvas as a camera sees them, or only the rows that pass a test. */
export class Projection extends Viewport {
  constructor(
    private readonly box: Box,
    private readonly camera: Camera,
    private readonly shows: (place: Vector) => boolean = () => true,
  ) {
    super({ x: 0, y: 0, width: 1, height: 1 }, camera);
  }

  override toScreen(point: number[]): Pixel {
    const place = this.box.place(point);
    return this.shows(place) ? this.camera.toScreen(place) : NOWHERE;
  }
}
