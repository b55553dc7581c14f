import type { Moment, Rows } from "../run/moment";
import { type Classifier, classifierOf, weightsOf } from "../run/score";
import type { State } from "../run/timeline";
import type { Origin, View } from "../scene/scene";
import type { Loader } from "../ui/lazy";
import type { Palette } from "../ui/theme";
import type { Viewport } from "./viewport";

/** Everything that one picture depends on. Layers read nothing else. */
export interface Picture {
  viewport: Viewport;
  palette: Palette;
  rows: Rows;
  /** Null while there is nothing to train. */
  moment: Moment | null;
  /** How far the update's animation has come; 1 is at rest. */
  phase: number;
  hovered: number | null;
  origin: Origin;
  view: View;
}

export interface Frame extends Picture {
  /** What to show at this phase: between the states before and after while the line swings. */
  classifier: Classifier | null;
  /** The three acts of an update, each from 0 to 1. */
  acts: { test: number; add: number; swing: number };
}

export type Draw = (context: CanvasRenderingContext2D, frame: Frame) => void;

export interface Layer {
  id: string;
  draw?: Draw;
  load?: Loader<Draw>;
  /** With a label, the layer has a switch in the Layers menu. */
  label?: () => string;
  /** Off until switched on. */
  optional?: boolean;
  when?: (frame: Frame) => boolean;
}

function eased(phase: number, from: number, to: number): number {
  const share = Math.min(Math.max((phase - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

function between(before: State, after: State, share: number): State {
  const [from, to] = [weightsOf(before), weightsOf(after)];
  if (share === 0) return before;
  if (share === 1 || !from || !to) return after;
  const mix = (a: number, b: number) => a + share * (b - a);
  const w = from.w.map((value, i) => mix(value, to.w[i]));
  return { ...after, w, b: mix(from.b, to.b), ties: new Map() };
}

export function frameOf(picture: Picture): Frame {
  const { moment } = picture;
  const phase = moment?.before ? picture.phase : 1;
  const acts = {
    test: eased(phase, 0, 0.25),
    add: eased(phase, 0.25, 0.55),
    swing: eased(phase, 0.55, 1),
  };
  const state = moment?.before ? between(moment.before, moment.state, acts.swing) : moment?.state;
  return { ...picture, acts, classifier: moment && state ? classifierOf(moment, state) : null };
}
