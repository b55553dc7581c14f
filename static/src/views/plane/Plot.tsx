import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenToPointer } from "../../drawing/gestures";
import { t } from "../../drawing/messages";
import { drawPlot } from "../../drawing/paint";
import { frame, plotSize } from "../../drawing/plot";
import { plotOverlays } from "../../shell/registry/slots";
import { Slot } from "../../ui/lazy";
import { useCanvas } from "../../ui/useCanvas";
import { plotSurface } from "./surface";
import { Toolbar } from "./Toolbar";
import "../../drawing/plot.css";

const paint = (context: CanvasRenderingContext2D) => drawPlot(context, frame.value);

export function Plot() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useCanvas(canvas, paint);
  useSignalEffect(() => {
    if (size.value.width > 0) plotSize.value = size.value;
  });
  useLayoutEffect(
    () => (canvas.current ? listenToPointer(canvas.current, plotSurface) : undefined),
    [],
  );
  return (
    <>
      <Toolbar />
      <div class="plot">
        <canvas ref={canvas} role="img" aria-label={t("plot")} />
        <Slot parts={plotOverlays} />
      </div>
    </>
  );
}
