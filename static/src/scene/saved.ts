import { effect } from "@preact/signals";
import { recall, remember } from "../ui/storage";
import { parseScene } from "./check";
import { ownScene } from "./history";
import { type Scene, snapshot } from "./scene";

const SAVE_AFTER_MS = 400;

export function savedScene(): Scene | null {
  try {
    return parseScene(recall("scene") ?? "");
  } catch {
    return null;
  }
}

export function keepSceneSaved(): void {
  const save = () => remember("scene", JSON.stringify(ownScene()));
  effect(() => {
    snapshot();
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", save);
}
