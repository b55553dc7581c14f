// Works out what several files given at once are to each other.
import type { Parcel } from "./upload";

interface Idx {
  holds: "images" | "labels";
  count: number;
}

async function idxHeader(file: File): Promise<Idx | null> {
  let head = new DataView(await file.slice(0, 8).arrayBuffer());
  if (head.byteLength === 8 && head.getUint16(0) === 0x1f8b) {
    const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    const { value = new Uint8Array() } = await reader.read();
    void reader.cancel().catch(() => {});
    head = new DataView(value.slice(0, 8).buffer);
  }
  const isIdx = head.byteLength === 8 && head.getUint16(0) === 0 && head.getUint8(2) >= 8;
  if (!isIdx) return null;
  return { holds: head.getUint8(3) === 1 ? "labels" : "images", count: head.getUint32(4) };
}

const isTest = ({ name }: File) => Number(/test|t10k|valid|测试|\.t$/i.test(name));

/** The datasets, training set first, and any IDX files that still lack their other half. */
export async function sortFiles(files: File[]) {
  const sorted = files.toSorted((a, b) => isTest(a) - isTest(b));
  // The server says what is wrong with a file that cannot be unpacked.
  const headers = await Promise.all(sorted.map((file) => idxHeader(file).catch(() => null)));
  const spare = new Set([...sorted.keys()].filter((i) => headers[i]?.holds === "labels"));
  const parcels: Parcel[] = [];
  const unpaired: (Idx & { file: File })[] = [];
  sorted.forEach((file, i) => {
    const header = headers[i];
    if (!header) parcels.push({ file });
    if (header?.holds !== "images") return;
    const partner = [...spare].find((j) => headers[j]?.count === header.count);
    if (partner === undefined) unpaired.push({ ...header, file });
    else if (spare.delete(partner)) parcels.push({ file, labels: sorted[partner] });
  });
  for (const i of spare) unpaired.push({ ...(headers[i] as Idx), file: sorted[i] });
  return { parcels, unpaired };
}
