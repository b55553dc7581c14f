import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { Layer } from "../../drawing/frame";
import { t } from "../../drawing/messages";
import { isShown } from "../../drawing/paint";
import { chosenTool, fit, frame, toolId, viewport, zoomBy } from "../../drawing/plot";
import type { Tool } from "../../drawing/tool";
import { fitArea } from "../../drawing/viewport";
import { forOtherRows } from "../../state/scene/compatible";
import { canRedo, canUndo, openScene, redo, undo } from "../../state/scene/history";
import { points } from "../../state/scene/points";
import { request, setView, view } from "../../state/scene/scene";
import { Checkbox } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";

/** What the plot draws and what a click on it can do, as the shell lists them. */
export interface PlotProps {
  layers: Layer[];
  tools: ReadonlySignal<Tool[]>;
}

/** Empties the plot, and keeps the options that do not belong to the old points. */
function clear(tools: PlotProps["tools"]): void {
  const { extra_features } = request.value.data;
  const area = points.value.x.length > 12 ? viewport.value.area : fitArea([]);
  const data = { x: [], y: [], extra_features };
  openScene({
    request: { ...forOtherRows(request.value), data, test: undefined },
    view: { ...view.value, area },
  });
  // On an empty plot there is nothing to erase.
  toolId.value = tools.value[0]?.id ?? toolId.value;
}

function LayerSwitches({ layers }: Pick<PlotProps, "layers">) {
  return (
    <>
      {layers.map(
        (layer) =>
          layer.label &&
          layer.when?.(frame.value) !== false && (
            <Checkbox
              key={layer.id}
              label={layer.label()}
              value={isShown(layer, view.value)}
              onChange={(on) => setView({ layers: { ...view.value.layers, [layer.id]: on } })}
            />
          ),
      )}
    </>
  );
}

function Tools({ tools }: Pick<PlotProps, "tools">) {
  return (
    <div class="segments" role="radiogroup" aria-label={t("tools")}>
      {tools.value.map(({ id, name, face }, i) => (
        <label key={id} title={`${name} (${i + 1})`}>
          <input
            type="radio"
            name="tool"
            aria-label={name}
            checked={id === chosenTool(tools.value)?.id}
            onChange={() => {
              toolId.value = id;
            }}
          />
          {face}
        </label>
      ))}
    </div>
  );
}

export function ViewButtons({ zoomBy, fit }: { zoomBy(factor: number): void; fit(): void }) {
  return (
    <>
      <span class="wide-only">
        <IconButton
          label={t("zoomOut")}
          shortcut="−"
          icon="M5 10h10"
          onClick={() => zoomBy(1 / 1.5)}
        />
        <IconButton
          label={t("zoomIn")}
          shortcut="+"
          icon="M5 10h10M10 5v10"
          onClick={() => zoomBy(1.5)}
        />
      </span>
      <IconButton
        label={t("fit")}
        shortcut="F"
        icon="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4"
        onClick={fit}
      />
    </>
  );
}

export function History() {
  return (
    <>
      <IconButton
        label={t("undo")}
        shortcut="Ctrl+Z"
        icon="M7 4L3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 010 8.5H8"
        disabled={!canUndo.value}
        onClick={undo}
      />
      <IconButton
        label={t("redo")}
        shortcut="Ctrl+Shift+Z"
        icon="M13 4l3.5 3.5L13 11M16 7.5H8A4.25 4.25 0 008 16h4"
        disabled={!canRedo.value}
        onClick={redo}
      />
    </>
  );
}

export function Toolbar({ layers, tools }: PlotProps) {
  const hasTools = useComputed(() => tools.value.length > 0);
  return (
    <div class="toolbar">
      {hasTools.value && <Tools tools={tools} />}
      <History />
      <button type="button" class="quiet" aria-label={t("clear")} onClick={() => clear(tools)}>
        <Icon path="M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10" />
        <span class="wide-only">{t("clear")}</span>
      </button>
      <span class="spacer" />
      <ViewButtons zoomBy={zoomBy} fit={fit} />
      <Menu label={t("layers")} icon="M10 3.5l7 4-7 4-7-4zM3 12l7 4 7-4">
        <LayerSwitches layers={layers} />
      </Menu>
    </div>
  );
}
