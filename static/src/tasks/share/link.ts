// A link's fragment is `#scene=1.` and then the scene's JSON, as zlib data in URL-safe base 64.
import { parseScene } from "../../state/scene/check";
import { t as sceneText } from "../../state/scene/messages";
import type { Scene } from "../../state/scene/scene";
import { t } from "./messages";

const VERSION = "1";
/** Mail and chat programs cut longer links. */
const MOST_CHARACTERS = 16_000;
const MOST_UNPACKED_BYTES = 1_000_000;

/** The fragment that holds a scene, or null if the scene is too big for one. */
export async function encodeScene(scene: Scene): Promise<string | null> {
  const json = new Blob([JSON.stringify(scene)]);
  if (json.size > MOST_UNPACKED_BYTES) return null;
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  if (bytes.length > 0.75 * MOST_CHARACTERS) return null;
  const text = btoa(String.fromCharCode(...bytes));
  return `#scene=${VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(text: string): Promise<string> {
  const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_UNPACKED_BYTES) throw new RangeError();
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** Rejects with an Error whose message is fit to show. */
export async function decodeScene(fragment: string): Promise<Scene> {
  const [, version, text] = /^#scene=([1-9]\d*)\.(.*)$/.exec(fragment) ?? [];
  if (!version) throw new Error(t("damaged"));
  if (version !== VERSION) throw new Error(sceneText("newer"));
  if (text.length > MOST_CHARACTERS) throw new Error(t("oversized"));
  const json = await unpack(text).catch((error) => {
    throw new Error(t(error instanceof RangeError ? "oversized" : "damaged"));
  });
  return parseScene(json);
}
