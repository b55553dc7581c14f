import type { Pixel } from "../../drawing/viewport";
import { dot } from "../../maths/features";
import { norm } from "../../maths/score";
import type { View } from "../../state/scene/scene";
import type { Size } from "../../ui/useSize";
import { plus, times, type Vector } from "./box";

export type Orbit = NonNullable<View["orbit"]>;

export const USUAL_ORBIT: Orbit = { yaw: -36, pitch: 15, zoom: 1 };
const LEAST_SLANT = 14;
const DEGREE = Math.PI / 180;

/** An orthographic view of the cube, so that a plane seen edge-on is exactly a line. */
export class Camera {
  readonly width: number;
  readonly height: number;
  /** The unit vector towards the eye. */
  readonly toward: Vector;
  private readonly right: Vector;
  private readonly up: Vector;

  /** As `rise` falls from 1 to 0, everything sinks to the floor. */
  constructor(
    { yaw, pitch, zoom }: Orbit,
    { width, height }: Size,
    readonly rise = 1,
  ) {
    const [sin, cos] = [Math.sin(yaw * DEGREE), Math.cos(yaw * DEGREE)];
    const [above, level] = [Math.sin(pitch * DEGREE), Math.cos(pitch * DEGREE)];
    const scale = zoom * Math.max(20, Math.min((width - 80) / 2.75, (height - 56) / 2.8));
    this.width = width;
    this.height = height;
    this.right = times([cos, -sin, 0], scale);
    this.up = times([above * sin, above * cos, level], scale);
    this.toward = [-level * sin, -level * cos, above];
  }

  /** Which of an axis's two faces is further from the eye. */
  farSide(axis: number): number {
    return this.toward[axis] > 0 ? -1 : 1;
  }

  toScreen = ([x, y, z]: Vector): Pixel => {
    const place = [x, y, this.rise * (z + 0.5) - 0.5];
    return [this.width / 2 + dot(this.right, place), this.height / 2 - 14 - dot(this.up, place)];
  };
}

/** The usual orbit, or a higher one if from there a plane with this normal would look like a line. */
export function showing(normal: Vector = []): Orbit {
  // From higher up the cube is taller, so it is drawn smaller.
  const orbits = [0, 6, 12, 18].map((by) => ({
    ...USUAL_ORBIT,
    pitch: USUAL_ORBIT.pitch + by,
    zoom: 1 - by / 130,
  }));
  const isOpen = (orbit: Orbit) =>
    Math.abs(dot(normal, new Camera(orbit, { width: 1, height: 1 }).toward)) >
    norm(normal) * Math.sin(LEAST_SLANT * DEGREE);
  return orbits.find(isOpen) ?? USUAL_ORBIT;
}

/** The nearest orbit from which a plane with this normal is seen edge-on. */
export function edgeOn(orbit: Orbit, normal: Vector): Orbit {
  const unit = times(normal, 1 / norm(normal));
  // A slight turn first, since from straight along the normal no way is the nearest.
  const nudged = { ...orbit, yaw: orbit.yaw + 0.01, pitch: orbit.pitch - 0.01 };
  const { toward } = new Camera(nudged, { width: 1, height: 1 });
  const [x, y, z] = plus(toward, unit, -dot(toward, unit));
  const turn = Math.atan2(-x, -y) / DEGREE - orbit.yaw;
  const yaw = orbit.yaw + turn - 360 * Math.round(turn / 360);
  return { ...orbit, yaw, pitch: Math.atan2(z, Math.hypot(x, y)) / DEGREE };
}
