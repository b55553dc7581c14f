import { api } from "../../api/http";
import { patiently } from "../../api/outage";
import { goTo } from "../../state/run/player";
import { visit } from "../../state/run/session";
import { parseScene } from "../../state/scene/check";
import { openScene } from "../../state/scene/history";
import type { Scene } from "../../state/scene/scene";
import { notify } from "../../ui/Notice";
import { opened, PRACTICE } from "../lessons/entrance";
import { leave, open } from "../lessons/visit";
import { closeDialog } from "./Actions";
import { decodeScene } from "./link";
import { t } from "./messages";

/** As much as the server takes in one message. */
const MOST_FILE_MIB = 32;

export const datasetsOf = ({ request }: Scene): string[] =>
  [request.data.id, request.test?.id].filter((id) => typeof id === "string");

/** Shows a scene, undoably, once it is known that the server has its data. */
async function show({ practice, ...scene }: Scene): Promise<void> {
  for (const id of datasetsOf(scene)) {
    await api(`datasets/${id}`).catch((error) => {
      throw new Error(t("needsDataset", { cause: error.message }));
    });
  }
  if (opened.value) leave();
  // Until Practice is here to hide it, the table would show the answers.
  if (practice) await patiently(() => import("../practice/Practice"));
  openScene(scene);
  // An edit at the end of a run stays at the end, but a shared step is exact.
  goTo(scene.step);
  visit.value = scene.visit ?? 0;
  if (practice) open(PRACTICE);
  closeDialog();
}

/** False, after telling the user why, if the link cannot be opened. */
export async function openLink(fragment: string): Promise<boolean> {
  try {
    await show(await decodeScene(fragment));
    notify("");
    return true;
  } catch (error) {
    notify(() => t("badLink", { cause: (error as Error).message }));
    return false;
  }
}

/** Rejects with an Error whose message is fit to show. */
export async function openSceneFile(file: File): Promise<void> {
  try {
    if (file.size > MOST_FILE_MIB * 2 ** 20) throw new Error(t("bigFile", { n: MOST_FILE_MIB }));
    await show(parseScene(await file.text()));
  } catch (error) {
    throw new Error(t("badFile", { cause: (error as Error).message }));
  }
}
