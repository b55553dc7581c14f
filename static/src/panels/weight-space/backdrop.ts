import type { Viewport } from "../../drawing/viewport";
import type { Line } from "../../maths/weights";

const BANDS = 9;
const DARKEST = 0.3;

/**
 * −Σ y·score over the mistakes, at each pixel. Along a row of pixels a point is wrong on one
 * stretch, where its loss is linear, so running sums do it in points + pixels, not their product.
 */
function lossOver(scores: Line[], viewport: Viewport, width: number, height: number) {
  const loss = new Float64Array(width * height);
  const [levels, slopes] = [new Float64Array(width + 1), new Float64Array(width + 1)];
  for (let y = 0; y < height; y++) {
    const [left, up] = viewport.toData([0.5, y + 0.5]);
    levels.fill(0);
    slopes.fill(0);
    for (const { w, b } of scores) {
      const level = -(w[0] * left + w[1] * up + b);
      const slope = -w[0] / viewport.scale;
      if (slope === 0 && level <= 0) continue;
      const crossing = slope ? Math.min(Math.max(Math.ceil(-level / slope), 0), width) : 0;
      const from = slope < 0 ? 0 : crossing;
      const to = slope < 0 ? crossing : width;
      levels[from] += level;
      levels[to] -= level;
      slopes[from] += slope;
      slopes[to] -= slope;
    }
    for (let x = 0, level = 0, slope = 0; x < width; x++) {
      level += levels[x];
      slope += slopes[x];
      loss[y * width + x] = Math.max(0, level + slope * x);
    }
  }
  return loss;
}

/** Shades the loss in bands, like a relief map. The lowest band is clear. */
export function drawLoss(
  context: CanvasRenderingContext2D,
  scores: Line[],
  viewport: Viewport,
  color: string,
): void {
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const sheet = new OffscreenCanvas(width, height).getContext("2d");
  const loss = lossOver(scores, viewport, width, height);
  const highest = loss.reduce((a, b) => Math.max(a, b));
  if (!sheet || !highest) return;
  const image = sheet.createImageData(width, height);
  for (let i = 0; i < loss.length; i++) {
    const band = Math.floor(Math.sqrt(loss[i] / highest) * BANDS);
    image.data[4 * i + 3] = (255 * DARKEST * band) / BANDS;
  }
  sheet.putImageData(image, 0, 0);
  sheet.globalCompositeOperation = "source-in";
  sheet.fillStyle = color;
  sheet.fillRect(0, 0, width, height);
  context.drawImage(sheet.canvas, 0, 0);
}
