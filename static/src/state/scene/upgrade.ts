import type { Request } from "../../api/types";
import { FORMAT, type Scene } from "./scene";
import { asClasses, sortLabels } from "./signs";

/**
 * In format 1, the last of two labels in sorted order was +1, whatever it said. The uploads that
 * such scenes name keep that order by themselves.
 */
function fromFormat1(request: Request): Request {
  const { y, classes, positive } = request.data;
  const labels = sortLabels(new Set(y && (classes ?? y)));
  if (positive || labels.length !== 2 || asClasses(labels)[1] === labels[1]) return request;
  return { ...request, data: { ...request.data, positive: [labels[1]] } };
}

export const upgraded = (scene: Scene): Scene =>
  scene.format === 1 ? { ...scene, format: FORMAT, request: fromFormat1(scene.request) } : scene;
