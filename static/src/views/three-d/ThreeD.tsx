import { computed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenToPointer, nearest, type Surface } from "../../drawing/gestures";
import { ARROWS, KeyArea, visitRow } from "../../drawing/KeyArea";
import { RowTooltip } from "../../drawing/Tooltip";
import { chooseRow } from "../../state/run/player";
import { moment, rows } from "../../state/run/session";
import { hovered, setView } from "../../state/scene/scene";
import { useShortcuts } from "../../state/shortcuts";
import { Slider } from "../../ui/fields";
import { useCanvas } from "../../ui/useCanvas";
import { ViewButtons } from "../plane/Toolbar";
import { canChoose } from "../plane/tools/place";
import { edgeOn } from "./camera";
import { drawSpace } from "./draw";
import { t } from "./messages";
import {
  box,
  canvasSize,
  chooseOpeningOrbit,
  fittingOrbit,
  glideTo,
  lift,
  orbit,
  playLift,
  shot,
  stopGliding,
  turn,
} from "./shot";
import "./three-d.css";

const DEGREES_A_PIXEL = 0.45;
const DEGREES_A_KEY = 6;
const PERCENTS = Array.from({ length: 101 }, (_, percent) => percent);

const paint = (context: CanvasRenderingContext2D) => drawSpace(context, shot.value);
const zoomBy = (factor: number) => turn(0, 0, factor ** 0.5);
const fit = () => glideTo(fittingOrbit());
const shortcuts = {
  f: fit,
  "+": () => zoomBy(1.5),
  "=": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
};

const surface: Surface = {
  pointerAt(pixel, hitRadius) {
    const places = rows.value.x.map((point) => shot.value.viewport.toScreen(point));
    return { pixel, hitRadius, point: [], row: nearest(places, pixel, hitRadius) };
  },
  tool: () => ({
    cursor: ({ row }) => (row !== null && canChoose(row) ? "pointer" : "grab"),
    tap: ({ row }) => row !== null && canChoose(row) && chooseRow(row),
  }),
  move: (from, to, zoom) =>
    turn(DEGREES_A_PIXEL * (to[0] - from[0]), DEGREES_A_PIXEL * (to[1] - from[1]), zoom),
};

function turnByKey({ key }: KeyboardEvent): boolean {
  const way = ARROWS[key];
  if (way) turn(DEGREES_A_KEY * way[0], -DEGREES_A_KEY * way[1]);
  const by = { n: 1, p: -1 }[key];
  if (by) visitRow(by);
  const row = hovered.value;
  if (key === "Enter" && row !== null && canChoose(row)) chooseRow(row);
  return !!way || !!by;
}

const hasPlane = computed(() => !!shot.value.plane?.w.some(Boolean));
const hasRun = computed(() => !!moment.value);
const isLifted = computed(() => box.value.isLifted);

function Lift() {
  useLayoutEffect(() => {
    playLift();
    return stopGliding;
  }, []);
  const percent = Math.round(100 * lift.value);
  return (
    <Slider
      label={t("lift")}
      stops={PERCENTS}
      value={percent}
      text={`${percent}%`}
      onChange={(chosen) => {
        stopGliding();
        setView({ lift: chosen / 100 });
      }}
    />
  );
}

export default function ThreeD() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useCanvas(canvas, paint);
  useSignalEffect(() => {
    if (size.value.width > 0) canvasSize.value = size.value;
  });
  useLayoutEffect(
    () => (canvas.current ? listenToPointer(canvas.current, surface) : undefined),
    [],
  );
  useLayoutEffect(chooseOpeningOrbit, [hasRun.value]);
  useShortcuts(shortcuts);
  return (
    <>
      <div class="toolbar three-d-tools">
        {isLifted.value ? <Lift /> : <span class="note">{t("drag")}</span>}
        <span class="spacer" />
        <button
          type="button"
          class="quiet"
          title={t("edgeOnAbout")}
          disabled={!hasPlane.value}
          onClick={() => glideTo(edgeOn(orbit.value, shot.value.plane?.w ?? []))}
        >
          {t("edgeOn")}
        </button>
        <ViewButtons zoomBy={zoomBy} fit={fit} />
      </div>
      <div class="plot">
        <canvas ref={canvas} role="img" aria-label={t("space")} />
        <KeyArea label={t("orbit")} help={t("orbitKeys")} onKey={turnByKey} />
        <RowTooltip shown={shot} />
      </div>
    </>
  );
}
