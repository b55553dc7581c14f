import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Request } from "../api/types";
import { compatible } from "./compatible";
import { request, restore, type Scene, snapshot, view } from "./scene";

const DEPTH = 200;
const past = signal<Scene[]>([]);
const future = signal<Scene[]>([]);
let lastGesture: object | undefined;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

function record(gesture?: object): void {
  if (!gesture || gesture !== lastGesture) past.value = [...past.value.slice(-DEPTH), snapshot()];
  lastGesture = gesture;
  future.value = [];
}

/**
 * Changes the request, which retrains at once. An undefined value restores the default.
 * Successive edits that pass the same `gesture` object are undone together.
 */
export function edit(change: Partial<Request>, gesture?: object): void {
  const next = compatible({ ...request.value, ...change }, request.value);
  // Rows picked by hand were mistakes in the old run, and need not be in the new one.
  if (Array.isArray(next.order) && !("order" in change)) next.order = [];
  batch(() => {
    record(gesture);
    request.value = next;
  });
}

/** Replaces the scene, undoably. By default it opens at its start, fitted, on the same panel. */
export function openScene(scene: Partial<Scene> & { request: Request }, gesture?: object): void {
  const { panel, layers, visits, variants } = view.value;
  batch(() => {
    record(gesture);
    restore({
      format: 1,
      origin: {},
      view: { panel, layers, visits, variants },
      step: 0,
      ...scene,
    });
  });
}

function travel(from: Signal<Scene[]>, to: Signal<Scene[]>): void {
  const scene = from.value.at(-1);
  if (!scene) return;
  lastGesture = undefined;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, snapshot()];
    restore({ ...scene, view: { ...scene.view, panel: view.value.panel } });
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

export function forgetHistory(): void {
  past.value = [];
  future.value = [];
}

/** The user's own scene and its history, while a lesson has the lab. */
let aside: { scene: Scene; past: Scene[]; future: Scene[] } | undefined;

export const ownScene = (): Scene => aside?.scene ?? snapshot();

export function setAside(): void {
  aside ??= { scene: snapshot(), past: past.value, future: future.value };
}

export function takeBack(): void {
  if (!aside) return;
  restore(aside.scene);
  [past.value, future.value] = [aside.past, aside.future];
  aside = undefined;
}
