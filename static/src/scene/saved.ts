import { effect } from "@preact/signals";
import { recall, remember } from "../ui/storage";
import { type Scene, snapshot } from "./scene";

const SAVE_AFTER_MS = 400;

const isObject = (value: unknown) => typeof value === "object" && value !== null;

/** Checks the shape that the page relies on. The server judges the request's options. */
export function isScene(value: unknown): value is Scene {
  if (!isObject(value)) return false;
  const { format, request, origin, view, step } = value as Scene;
  if (format !== 1 || ![request?.data, origin, view].every(isObject)) return false;
  const { x, y, id } = request.data;
  const hasRows =
    Array.isArray(x) &&
    Array.isArray(y) &&
    x.length === y.length &&
    x.every((row) => Array.isArray(row) && row.every(Number.isFinite));
  return (hasRows || typeof id === "string") && Number.isSafeInteger(step) && step >= 0;
}

export function savedScene(): Scene | null {
  try {
    const scene: unknown = JSON.parse(recall("scene") ?? "null");
    return isScene(scene) ? scene : null;
  } catch {
    return null;
  }
}

export function keepSceneSaved(): void {
  const save = () => remember("scene", JSON.stringify(snapshot()));
  effect(() => {
    snapshot();
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", save);
}
