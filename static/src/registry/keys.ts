import { continueFromHere } from "../controls/continuing";
import { fit, toolId, zoomBy } from "../plot/state";
import { changeSpeed, goTo, stepBack, stepForward, togglePlay } from "../run/player";
import { redo, undo } from "../scene/history";
import { END } from "../scene/scene";
import { shows } from "../share/embed";
import { tools } from "./tools";

function pickTool(position: number): void {
  toolId.value = tools.value[position]?.id ?? toolId.value;
}

/** Shortcuts by `event.key` in lower case. "mod+" is Ctrl or ⌘, and may be followed by "shift+". */
export type Keys = Record<string, () => void>;

/** These act only where the player is on the page. */
export const playerKeys: Keys = {
  " ": togglePlay,
  arrowright: stepForward,
  arrowleft: stepBack,
  home: () => goTo(0),
  end: () => goTo(END),
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
  ...(shows("edit") && { c: continueFromHere }),
};

export const keys: Keys = {
  f: fit,
  "+": () => zoomBy(1.5),
  "=": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
  ...(shows("edit", "data", "algorithm") && { "mod+z": undo, "mod+shift+z": redo, "mod+y": redo }),
  ...Object.fromEntries(Array.from({ length: 9 }, (_, i) => [i + 1, () => pickTool(i)])),
};
