// The surface onto which an extra feature lifts the plane, and its shadow on the floor.
import { cross, pairs, range } from "d3-array";
import { inkOf } from "../../drawing/frame";
import { SHADE } from "../../drawing/layers/regions";
import { classColor } from "../../drawing/pen";
import type { Pixel } from "../../drawing/viewport";
import { norm } from "../../maths/score";
import { type Box, isInside, split, type Vector } from "./box";
import type { DrawShot } from "./shot";

const CELLS = 32;
const CELLS_PER_WIRE = 2;
const STOPS = range(CELLS + 1).map((i) => (2 * i) / CELLS - 1);

export const onFloor = (place: Vector): Vector => [place[0], place[1], -1];

function weave(box: Box): { cells: Vector[][]; wires: Vector[][] } {
  const cells = cross(pairs(STOPS), pairs(STOPS), ([left, right], [near, far]) =>
    // biome-ignore format: a square
    [[left, near], [right, near], [right, far], [left, far]].map((spot) => box.lifted(spot)),
  );
  const wires = STOPS.filter((_, i) => i % CELLS_PER_WIRE === 0).flatMap((at) => [
    ...pairs(STOPS.map((other) => box.lifted([at, other]))),
    ...pairs(STOPS.map((other) => box.lifted([other, at]))),
  ]);
  return { cells, wires: wires.filter((ends) => ends.every(isInside)) };
}

const woven = new WeakMap<Box, ReturnType<typeof weave>>();

export const drawSheet: DrawShot = (context, shot) => {
  const { box, camera, palette, plane } = shot;
  if (!box.isLifted) return;
  const { cells, wires } = woven.get(box) ?? weave(box);
  woven.set(box, { cells, wires });

  function trace(shapes: Vector[][], place: (corner: Vector) => Pixel = camera.toScreen): void {
    context.beginPath();
    for (const shape of shapes) {
      shape.forEach((corner, i) => {
        context[i ? "lineTo" : "moveTo"](...place(corner));
      });
    }
  }
  const shadow = (corner: Vector) => camera.toScreen(onFloor(corner));

  const pieces = plane && (norm(plane.w) || plane.b) ? cells.map((cell) => split(cell, plane)) : [];
  context.globalAlpha = 1.3 * SHADE;
  for (const position of [0, 1]) {
    context.fillStyle = classColor(palette, position);
    trace(
      pieces.map(({ parts }) => parts[position]),
      shadow,
    );
    context.fill();
  }
  context.globalAlpha = 0.3 * camera.rise;
  context.strokeStyle = palette.axis;
  trace(wires);
  context.stroke();

  const cuts = pieces.flatMap(({ cut }) => (cut.length ? [cut.slice(0, 2), cut.slice(2)] : []));
  context.globalAlpha = 1;
  context.strokeStyle = palette.muted;
  context.lineWidth = 1.25;
  trace(cuts, shadow);
  context.stroke();
  context.strokeStyle = inkOf(shot);
  context.lineWidth = 2;
  trace(cuts.filter((ends) => ends.every(isInside)));
  context.stroke();
};
