import "./shell/tokens.css";
import "./ui/ui.css";
import "./shell/shell.css";
import { render } from "preact";
import { fetchExamples, openExample } from "./controls/gallery";
import { startSession } from "./run/session";
import { forgetHistory } from "./scene/history";
import { keepSceneSaved, savedScene } from "./scene/saved";
import { restore } from "./scene/scene";
import { App } from "./shell/App";
import { listenToKeys } from "./shell/keyboard";
import { narrate } from "./transport/narration";

const FIRST_EXAMPLE = "li-hang-2.1";

async function openFirstScene(): Promise<void> {
  const url = new URL(location.href);
  const asked = url.searchParams.get("example");
  const saved = savedScene();
  if (saved) restore(saved);
  if (saved && !asked) {
    void fetchExamples();
    return;
  }
  await fetchExamples();
  if (!openExample(asked ?? FIRST_EXAMPLE) && !saved) openExample(FIRST_EXAMPLE);
  // Undo can bring back a saved scene that a link replaced.
  if (!saved) forgetHistory();
  // A reload must keep the user's edits rather than open the example again.
  url.searchParams.delete("example");
  history.replaceState(null, "", url);
}

await openFirstScene();
startSession();
keepSceneSaved();
listenToKeys();
narrate();
render(<App />, document.getElementById("app") as HTMLElement);
