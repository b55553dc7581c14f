import { Sending } from "../datasets/FileChooser";
import { goTo } from "../run/player";
import { END } from "../scene/scene";
import { FileButton } from "../ui/FileButton";
import { notify } from "../ui/Notice";
import { labelFile, loadModel, saveModel } from "./files";
import { t } from "./messages";
import { loadedModel, restingMoment, shownModel } from "./model";
import { Probe } from "./Probe";
import "./predict.css";

const complain = (error: Error) => notify(error.message);

/** Which model is in use, with the way to the finished one. */
export function WhichModel() {
  const shown = restingMoment.value;
  if (!shown) return <p class="note">{t("noRun")}</p>;
  if (shown.ended) return <p class="note">{t("finalModel")}</p>;
  return (
    <p class="note">
      {shownModel.value ? t("modelSoFar", { k: shown.state.update }) : t("onlyAtEnd")}{" "}
      <button type="button" class="link" onClick={() => goTo(END)}>
        {t("useFinal")}
      </button>
    </p>
  );
}

export default function Predict() {
  const loaded = loadedModel.value;
  const model = loaded?.model ?? shownModel.value;
  const unload = () => {
    loadedModel.value = null;
  };
  return (
    <div class="predict padded">
      {loaded ? (
        <p class="note">
          {t("loaded", { name: loaded.name })}{" "}
          <button type="button" class="link" onClick={unload}>
            {t("unload")}
          </button>
        </p>
      ) : (
        <WhichModel />
      )}
      <div class="model-buttons">
        <FileButton
          label={t("labelFile")}
          disabled={!model}
          onFiles={([file]) => model && labelFile(model, file).catch(complain)}
        />
        <button type="button" disabled={!model} onClick={() => model && saveModel(model)}>
          {t("save")}
        </button>
        <FileButton
          label={t("load")}
          accept=".json,application/json"
          onFiles={([file]) => loadModel(file).catch(complain)}
        />
      </div>
      <Sending />
      {model && <Probe model={model} />}
    </div>
  );
}
