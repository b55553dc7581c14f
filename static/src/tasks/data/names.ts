import { type Message, say } from "../../api/language";
import { origin, request } from "../../state/scene/scene";
import { exampleWording, t } from "./messages";
import { nameOfDataset } from "./own";

const wording: Record<string, readonly Message[] | undefined> = exampleWording;

/** What to call the scene's training data and its test set. */
export function sceneNames(): { data: string; test: string } {
  const { file, example = "" } = origin.value;
  const { data, test } = request.value;
  const known = wording[example];
  return {
    data: file ?? (known ? say(known[0]) : (nameOfDataset(data.id ?? "") ?? t("dataset"))),
    test: nameOfDataset(test?.id ?? "") ?? t("testFile"),
  };
}
