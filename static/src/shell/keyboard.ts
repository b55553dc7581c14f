import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { keys as usualKeys } from "../registry/keys";
import { recall } from "../ui/storage";

/** Whether the focus got where it is by keyboard. After a click, Space and arrows drive the run. */
let tabbed = true;

/** Speech input types letters by accident, so the shortcuts that are one character can be off. */
export const characterKeys = signal(recall("character-keys") !== "off");

let keys = usualKeys;

/** Gives some shortcuts another meaning while a component is on the page. */
export function useShortcuts(shortcuts: typeof usualKeys): void {
  useLayoutEffect(() => {
    keys = { ...usualKeys, ...shortcuts };
    return () => {
      keys = usualKeys;
    };
  }, [shortcuts]);
}

/** What a clicker's Page Down and Page Up do in place of stepping the run. */
export let pager: { next(): void; previous(): void } | undefined;

export function usePager(turns: NonNullable<typeof pager>): void {
  useLayoutEffect(() => {
    pager = turns;
    return () => {
      pager = undefined;
    };
  }, [turns]);
}

/** Whether the focused control has its own use for a key. */
function isTaken(key: string, target: Element): boolean {
  // Once a box's value has been applied, it is the scene's history that can take it back.
  if (key.startsWith("mod+") && target.matches(":is(select, [data-applied]):not(dialog *)")) {
    return false;
  }
  if (target.closest("dialog, select, textarea, input[type=text], input[type=number]")) return true;
  if (key === " ") return tabbed && target.matches("button, summary, [type=checkbox]");
  const moves = /^(arrow|home|end|page)/.test(key);
  return (
    moves &&
    ((tabbed && target.matches("[type=radio]")) || target.matches("[type=range]:not(.scrubber)"))
  );
}

export function listenToKeys(): void {
  addEventListener("pointerdown", () => {
    tabbed = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbed = true;
    const modifier = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}` : "";
    const key = modifier + event.key?.toLowerCase();
    const offered: typeof keys = pager
      ? { ...keys, pagedown: pager.next, pageup: pager.previous }
      : keys;
    if (event.defaultPrevented || event.altKey || !Object.hasOwn(offered, key)) return;
    if (/^\S$/.test(key) && !characterKeys.value) return;
    if (isTaken(key, event.target as Element)) return;
    event.preventDefault();
    offered[key]();
  });
}
