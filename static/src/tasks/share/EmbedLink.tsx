import { useSignal, useSignalEffect } from "@preact/signals";
import { snapshot } from "../../state/scene/scene";
import { encodeScene } from "./link";
import { t } from "./messages";

const SETTLED_MS = 200;

/** Takes the scene on show from an embedded page to the whole lab. */
export default function EmbedLink() {
  const fragment = useSignal(location.hash);
  useSignalEffect(() => {
    const scene = snapshot();
    const timer = setTimeout(async () => {
      fragment.value = (await encodeScene(scene)) ?? location.hash;
    }, SETTLED_MS);
    return () => clearTimeout(timer);
  });
  return (
    <a class="embed-link" href={`./${fragment.value}`} target="_blank" rel="noopener">
      {t("openLab")} ↗
    </a>
  );
}
