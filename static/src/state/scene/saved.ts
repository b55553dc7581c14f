import { effect } from "@preact/signals";
import { recall, recallShared, remember } from "../../api/storage";
import { ownScene } from "./history";
import { type Scene, snapshot } from "./scene";

const SAVE_AFTER_MS = 400;

/** The scene that this tab found in storage. */
let stored: { scene: Scene; text: string } | undefined;

export async function savedScene(): Promise<Scene | null> {
  const text = recall("scene");
  if (!text) return null;
  // A first visit has nothing to check, and need not download the checks.
  const { parseScene } = await import("./check");
  try {
    stored = { scene: parseScene(text), text };
    return stored.scene;
  } catch {
    return null;
  }
}

const isSameWork = (a: Scene, b: Scene) => a.request === b.request && a.view.pins === b.view.pins;

/**
 * Each tab keeps its own scene, and a new tab opens the one that was last worked on. So a tab that
 * is only looked at, or has only opened a link, never replaces another's.
 */
export function keepSceneSaved(): void {
  let last = ownScene();
  let ownText = stored && isSameWork(stored.scene, last) ? stored.text : undefined;
  function save(): void {
    const [scene, shared] = [ownScene(), recallShared("scene")];
    const text = JSON.stringify(scene);
    const isShared = shared === null || shared === ownText || !isSameWork(scene, last);
    remember("scene", text, isShared);
    [last, ownText] = [scene, text];
  }
  effect(() => {
    snapshot();
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", save);
}
