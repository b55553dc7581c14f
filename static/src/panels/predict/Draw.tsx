import { computed, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Pixel } from "../../drawing/viewport";
import { storedRows } from "../../state/scene/points";
import { palette } from "../../ui/theme";
import { pixelOf, useCanvas } from "../../ui/useCanvas";
import type { Size } from "../../ui/useSize";
import { t } from "../../views/pictures/messages";
import { Thumbnail } from "../../views/pictures/Thumbnail";
import { columnsInUse, modelInUse } from "./model";
import { PadKeys } from "./PadKeys";
import { Verdict } from "./Probe";
import { handOf, paintStrokes, rowOf } from "./strokes";
import { WhichModel } from "./WhichModel";
import "../../views/features/features.css";

/** In shares of the pad's side. */
const strokes = signal<Pixel[][]>([]);
const PEN = 0.055;

const hand = computed(() => {
  const { x, image } = storedRows.value ?? {};
  return x && image ? handOf(x, image) : null;
});
const drawn = computed(() =>
  hand.value && strokes.value.length ? rowOf(strokes.value, hand.value) : null,
);

function paint(context: CanvasRenderingContext2D, { width, height }: Size): void {
  context.scale(width, height);
  context.strokeStyle = palette.value.ink;
  paintStrokes(context, strokes.value, PEN);
}

function draw(event: PointerEvent): void {
  const pad = event.currentTarget as HTMLCanvasElement;
  const [x, y] = pixelOf(event);
  const at: Pixel = [x / pad.clientWidth, y / pad.clientHeight];
  const all = strokes.value;
  if (event.type === "pointerdown") {
    pad.setPointerCapture(event.pointerId);
    strokes.value = [...all, [at]];
  } else if (pad.hasPointerCapture(event.pointerId) && all.length > 0) {
    strokes.value = all.with(-1, [...all[all.length - 1], at]);
  }
}

function wipe(): void {
  strokes.value = [];
}

/** A pad whose drawing the model classifies as it is made. */
export default function Draw() {
  const pad = useRef<HTMLCanvasElement>(null);
  useCanvas(pad, paint);
  const [x, model, columns] = [drawn.value, modelInUse.value, columnsInUse.value];
  return (
    <div class="view-scroll">
      <WhichModel />
      <div class="drawing">
        <div class="pad">
          <canvas
            ref={pad}
            role="img"
            aria-label={t("pad")}
            onPointerDown={draw}
            onPointerMove={draw}
          />
          <PadKeys strokes={strokes} />
          {!x && <span class="note">{t("drawHere")}</span>}
          <button type="button" disabled={!x} onClick={wipe}>
            {t("wipe")}
          </button>
        </div>
        <div class="group">
          {x && hand.value && (
            <figure class="seen">
              <Thumbnail values={x} shape={hand.value.shape} label={t("seen")} />
              <figcaption class="note">{t("seen")}</figcaption>
            </figure>
          )}
          {!columns && <p class="note">{t("otherColumns")}</p>}
          {x && model && columns && <Verdict model={model} x={columns.map((j) => x[j])} />}
        </div>
      </div>
    </div>
  );
}
