import "./shell/tokens.css";
import "./ui/ui.css";
import "./shell/shell.css";
import "./share/embed.css";
import { render } from "preact";
import { fetchExamples, openExample } from "./controls/gallery";
import { startSession } from "./run/session";
import { forgetHistory } from "./scene/history";
import { keepSceneSaved, savedScene } from "./scene/saved";
import { restore } from "./scene/scene";
import { openAddress } from "./share/address";
import { isEmbedded, leaveWheelToHost } from "./share/embed";
import { App } from "./shell/App";
import { listenToKeys } from "./shell/keyboard";
import { narrate } from "./transport/narration";

const FIRST_EXAMPLE = "li-hang-2.1";

async function openFirstScene(): Promise<void> {
  const fetched = fetchExamples();
  // An embedded page neither shows nor replaces the visitor's own scene.
  const saved = isEmbedded ? null : await savedScene();
  if (saved) restore(saved);
  const linked = await openAddress();
  const url = new URL(location.href);
  const asked = url.searchParams.get("example");
  if (!linked && (asked || !saved)) {
    await fetched;
    if (!openExample(asked ?? FIRST_EXAMPLE) && !saved) openExample(FIRST_EXAMPLE);
  }
  // Undo can bring back a saved scene that a link replaced.
  if (!saved) forgetHistory();
  // A reload must keep the user's edits rather than open the example again.
  if (!isEmbedded) url.searchParams.delete("example");
  history.replaceState(null, "", url);
}

await openFirstScene();
startSession();
narrate();
if (!isEmbedded) keepSceneSaved();
listenToKeys();
if (isEmbedded) leaveWheelToHost();
addEventListener("hashchange", openAddress);
render(<App />, document.getElementById("app") as HTMLElement);
