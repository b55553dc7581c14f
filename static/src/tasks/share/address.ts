import { patiently } from "../../api/outage";
import { isEmbedded } from "../../state/embed";

/** Opens the scene in the page's address. False if there is none, or it is broken. */
export async function openAddress(): Promise<boolean> {
  const { hash, pathname, search } = location;
  if (!hash.startsWith("#scene=")) return false;
  const { openLink } = await patiently(() => import("./open"));
  // A reload must keep the user's edits. An embedded page keeps none, and starts afresh.
  if (!isEmbedded) history.replaceState(null, "", pathname + search);
  return openLink(hash);
}
