import { useSignalEffect } from "@preact/signals";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { listenToPointer } from "../../drawing/gestures";
import { t } from "../../drawing/messages";
import { drawPlot } from "../../drawing/paint";
import { frame, plotSize } from "../../drawing/plot";
import { Tooltip } from "../../drawing/Tooltip";
import { useCanvas } from "../../ui/useCanvas";
import { Cursor } from "./Cursor";
import { Hint } from "./Hint";
import { plotSurface } from "./surface";
import { type PlotProps, Toolbar } from "./Toolbar";
import "../../drawing/plot.css";

export function Plot({ layers, tools }: PlotProps) {
  const surface = useMemo(() => plotSurface(tools), [tools]);
  const paint = useCallback(
    (context: CanvasRenderingContext2D) => drawPlot(context, frame.value, layers),
    [layers],
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useCanvas(canvas, paint);
  useSignalEffect(() => {
    if (size.value.width > 0) plotSize.value = size.value;
  });
  useLayoutEffect(
    () => (canvas.current ? listenToPointer(canvas.current, surface) : undefined),
    [surface],
  );
  return (
    <>
      <Toolbar layers={layers} tools={tools} />
      <div class="plot">
        <canvas ref={canvas} role="img" aria-label={t("plot")} />
        <Hint />
        <Cursor surface={surface} />
        <Tooltip />
      </div>
    </>
  );
}
