import { loadedModel } from "../../state/run/shown";
import { FileButton } from "../../ui/FileButton";
import { notify } from "../../ui/Notice";
import { Sending } from "../../ui/Sending";
import { labelFile, loadModel, saveModel } from "./files";
import { t } from "./messages";
import { isUntrained, modelInUse, restingMoment } from "./model";
import { Probe } from "./Probe";
import { WhichModel } from "./WhichModel";
import "./predict.css";

const complain = (error: Error) => notify(error.message);

export default function Predict() {
  const model = modelInUse.value;
  const isUsable = !!model && (!!loadedModel.value || !isUntrained.value);
  return (
    <div class="predict padded">
      <WhichModel />
      <div class="model-buttons">
        <FileButton
          label={t("labelFile")}
          disabled={!isUsable}
          onFiles={([file]) => model && labelFile(model, file).catch(complain)}
        />
        <button type="button" disabled={!isUsable} onClick={() => model && saveModel(model)}>
          {t("save")}
        </button>
        <FileButton
          label={t("load")}
          accept=".json,application/json"
          onFiles={([file]) => loadModel(file).catch(complain)}
        />
      </div>
      <Sending />
      {(model || restingMoment.value) && <Probe />}
    </div>
  );
}
