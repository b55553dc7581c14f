// The server lists no uploads, so this browser notes those that it has trained on.
import { builtIn } from "./builtIn";

/** The first release noted only the name. */
export interface OwnUpload {
  name: string;
  /** When it was last uploaded, in milliseconds since 1970. */
  time?: number;
  /** The size of its files. */
  bytes?: number;
  rows?: number;
}

const KEY = "perceptron-lab.uploads";

/** By id, the oldest first. */
export function ownUploads(): Record<string, OwnUpload> {
  try {
    const { names = {}, uploads } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return uploads ?? Object.fromEntries(Object.entries(names).map(([id, name]) => [id, { name }]));
  } catch {
    return {};
  }
}

/** Puts an upload at the end of the list, or without `upload` takes it off. */
export function noteUpload(id: string, upload?: OwnUpload): void {
  const { [id]: _, ...others } = ownUploads();
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: 2, uploads: { ...others, [id]: upload } }));
  } catch {
    // Without storage the upload still works, and is only not listed.
  }
}

/** A dataset's name, if it has one here. An upload's id means nothing to a reader. */
export function nameOfDataset(id: string): string | undefined {
  const isBuiltIn = builtIn.some(({ request }) => [request.data.id, request.test?.id].includes(id));
  return isBuiltIn ? id : ownUploads()[id]?.name;
}
