// The marks that layers share.
import { sum } from "d3-array";
import type { Palette } from "../ui/theme";
import { runsOf } from "../ui/typeset";
import { place, type Spot, takePath, takePoint } from "./placement";
import { distance, type Pixel, shift } from "./viewport";

type Context = CanvasRenderingContext2D;

export interface Stroke {
  color: string;
  width?: number;
  dash?: number[];
  /** Labels may lie on it, as they may on any faint stroke. */
  isBackdrop?: boolean;
}

export function tracePath(context: Context, corners: Pixel[]): void {
  context.beginPath();
  corners.forEach(([x, y], i) => {
    if (i) context.lineTo(x, y);
    else context.moveTo(x, y);
  });
}

export function strokePath(context: Context, corners: Pixel[], stroke: Stroke): void {
  context.strokeStyle = stroke.color;
  context.lineWidth = stroke.width ?? 1;
  context.setLineDash(stroke.dash ?? []);
  tracePath(context, corners);
  context.stroke();
  context.setLineDash([]);
  if (!stroke.isBackdrop && context.globalAlpha > 0.4) takePath(corners);
}

export function fillPath(context: Context, corners: Pixel[], color: string): void {
  context.fillStyle = color;
  tracePath(context, corners);
  context.fill();
}

export function arrow(context: Context, from: Pixel, to: Pixel, stroke: Stroke): void {
  const length = distance(from, to);
  if (length < 1) return;
  const back: Pixel = [(from[0] - to[0]) / length, (from[1] - to[1]) / length];
  const side: Pixel = [-back[1], back[0]];
  const head = Math.min(11, length);
  const neck = shift(to, back, head);
  strokePath(context, [from, neck], { width: 2, ...stroke });
  takePoint(shift(to, back, head / 2), 4);
  fillPath(
    context,
    [to, shift(neck, side, 0.4 * head), shift(neck, side, -0.4 * head)],
    stroke.color,
  );
}

export interface TextStyle {
  color?: string;
  align?: "left" | "center" | "right";
  /** Set as a formula. */
  math?: boolean;
  /** Clockwise, in radians. */
  angle?: number;
}

const WAYS = { left: [1, 0], center: [0, 0], right: [-1, 0] } satisfies Record<string, Pixel>;

/** Text at a place, or at the clearest of some spots. A halo lets it be read over other marks. */
export function label(
  context: Context,
  palette: Palette,
  text: string,
  where: Pixel | Spot[],
  { color = palette.ink, align = "center", math = false, angle = 0 }: TextStyle = {},
): void {
  const runs = math
    ? runsOf(text).map(({ text, italic, script }) => ({
        text,
        font: `${italic ? "italic " : ""}${script ? 12 : 17}px ${palette.mathFont}`,
        y: script ? { sub: 4, sup: -5 }[script] : 0,
      }))
    : [{ text, font: `500 12px ${palette.font}`, y: 0 }];
  const widths = runs.map((run) => {
    context.font = run.font;
    return context.measureText(run.text).width;
  });
  const half: Pixel = [sum(widths) / 2, math ? 7 : 5];
  const spots = isPixel(where) ? [{ at: where, way: WAYS[align] }] : where;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const reach = ([x, y]: Pixel) =>
    half[0] * Math.abs(x * cos + y * sin) + half[1] * Math.abs(y * cos - x * sin);

  function write(centre: Pixel, isCrowded: boolean): void {
    context.save();
    context.translate(...centre);
    context.rotate(angle);
    context.textAlign = "left";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.strokeStyle = palette.surface;
    context.fillStyle = color;
    // Over a mark, the halo is solid enough to cut it.
    context.lineWidth = isCrowded ? 5 : 3;
    for (const pass of ["strokeText", "fillText"] as const) {
      context.globalAlpha = pass === "fillText" ? 1 : isCrowded ? 0.9 : 0.55;
      let left = -half[0];
      runs.forEach((run, i) => {
        context.font = run.font;
        context[pass](run.text, left, run.y);
        left += widths[i];
      });
    }
    context.restore();
  }
  const centres = spots.map(({ at, way }) => shift(at, way, reach(way)));
  if (centres.length) place({ text, half, angle, centres, write });
}

const isPixel = (where: Pixel | Spot[]): where is Pixel => typeof where[0] === "number";

/** Each class's outline, at radius 1: −1 is a triangle and +1 a circle (no corners). */
// biome-ignore format: one shape to a line
export const SHAPES: Pixel[][] = [
  [[0, -1.3], [1.2, 0.85], [-1.2, 0.85]],
  [],
  [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
  [[0, -1.3], [1.15, 0], [0, 1.3], [-1.15, 0]],
  [[0, 1.3], [1.2, -0.85], [-1.2, -0.85]],
  [[0, -1.15], [1.1, -0.35], [0.68, 0.95], [-0.68, 0.95], [-1.1, -0.35]],
  [[-1.3, 0], [0.85, -1.2], [0.85, 1.2]],
  [[1.3, 0], [-0.85, 1.2], [-0.85, -1.2]],
  [[0, -1.4], [0.45, -0.45], [1.4, 0], [0.45, 0.45], [0, 1.4], [-0.45, 0.45], [-1.4, 0], [-0.45, -0.45]],
  [[-1.05, -1.05], [1.05, -1.05], [0.35, 0], [1.05, 1.05], [-1.05, 1.05], [-0.35, 0]],
];

export const classColor = ({ classes }: Palette, position: number): string =>
  classes[position % classes.length];

export function traceCircle(context: Context, [x, y]: Pixel, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Adds a class's marker to the current path. */
export function traceMarker(context: Context, at: Pixel, position: number, radius: number): void {
  takePoint(at, 1.7 * radius);
  const corners = SHAPES[position % SHAPES.length];
  if (corners.length === 0) {
    traceCircle(context, at, radius);
    return;
  }
  // Returning to the first corner is much quicker than closePath on a long path.
  const last = corners[corners.length - 1];
  context.moveTo(at[0] + radius * last[0], at[1] + radius * last[1]);
  for (const [x, y] of corners) context.lineTo(at[0] + radius * x, at[1] + radius * y);
}

export const markerRadius = (count: number): number =>
  count <= 30 ? 7 : count <= 300 ? 5 : count <= 1500 ? 3.5 : 2.2;

/** Paints many marks a few at a time: one path for each is slow, and so is one path for all. */
export function inBatches(
  context: Context,
  pixels: Pixel[],
  trace: (pixel: Pixel) => void,
  paint: () => void,
): void {
  const size = pixels.length > 300 ? 48 : 1;
  for (let first = 0; first < pixels.length; first += size) {
    context.beginPath();
    pixels.slice(first, first + size).forEach(trace);
    paint();
  }
}
