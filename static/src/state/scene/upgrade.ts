import type { Request } from "../../api/types";
import { fingerprintOf } from "./fingerprint";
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

export function upgraded(scene: Scene): Scene {
  if (scene.format !== 1) return scene;
  const request = fromFormat1(scene.request);
  // The rows are the same, so the pins that were made on them still are.
  const [before, after] = [scene.request, request].map(fingerprintOf);
  const pins = scene.view.pins?.map((pin) => (pin.data === before ? { ...pin, data: after } : pin));
  return { ...scene, format: FORMAT, request, view: { ...scene.view, ...(pins && { pins }) } };
}
