// Guesses what the files given are to each other. The dialog shows the guess, to be corrected.

export const ROLES = ["data", "labels", "test", "testLabels"] as const;
export type Role = (typeof ROLES)[number];

/** A file from the user's disk, or a dataset that the server already holds under `id`. */
export interface Given {
  name: string;
  file?: File;
  id?: string;
  holdsLabels?: boolean;
  /** For an IDX file, its number of images or labels. */
  idxCount?: number;
}

export type Roles = Partial<Record<Role, Given>>;

/** What one dataset is made from. */
export interface Parcel {
  rows: Given;
  labels?: Given;
}

const HEAD_BYTES = 2048;

async function headOf(file: File): Promise<Uint8Array> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (head[0] !== 0x1f || head[1] !== 0x8b) return head;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const { value = new Uint8Array() } = await reader.read();
  void reader.cancel().catch(() => {});
  return value.slice(0, HEAD_BYTES);
}

/** `horseColicTest2.txt` as ` horse colic test txt `, so that `latest` is no test. */
const wordsOf = (name: string) =>
  ` ${name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/\P{L}+/gu, " ")} `.toLowerCase();

/** 1 for a name like a test set's, −1 for one like a training set's, else 0. */
const testness = ({ name }: Given): number =>
  Number(/ (test|valid|val |dev )|测试|測試|验证/.test(wordsOf(name)) || /t10k|\.t$/.test(name)) -
  Number(/train|训练|訓練/i.test(name));

export async function inspect(file: File, name: string): Promise<Given> {
  // The server says what is wrong with a file that cannot be unpacked.
  const head = await headOf(file).catch(() => new Uint8Array());
  if (head.length >= 8 && head[0] === 0 && head[1] === 0 && head[2] >= 8) {
    const idxCount = new DataView(head.buffer).getUint32(4);
    return { name, file, idxCount, holdsLabels: head[3] === 1 };
  }
  const words = wordsOf(file.name);
  const isOneColumn = /^([^\s\0,;|]+\s*\n)+[^\s\0,;|]*$/.test(new TextDecoder().decode(head));
  const holdsLabels =
    / (y|ytrain|ytest|labels?|targets?) |标签|標籤/.test(words) ||
    (isOneColumn && !words.includes(" x "));
  return { name, file, holdsLabels };
}

function canLabel(labels: Given, { rows, labels: taken }: Parcel): boolean {
  if (taken || !rows.file) return false;
  if (labels.idxCount !== undefined) return labels.idxCount === rows.idxCount;
  return testness(labels) * testness(rows) >= 0;
}

/** The roles once more files have joined, or null if that makes more than two datasets. */
export function assign(held: Roles, added: Given[]): Roles | null {
  const rank = (given: Given) => (given === held.test ? 2 : testness(given));
  const byRank = (a: Parcel, b: Parcel) => rank(a.rows) - rank(b.rows);
  const parcels: Parcel[] = [];
  const loose = added.filter(({ holdsLabels }) => holdsLabels);
  for (const [rows, labels] of [
    [held.data, held.labels],
    [held.test, held.testLabels],
  ]) {
    if (rows) parcels.push({ rows, labels });
    else if (labels) loose.push(labels);
  }
  parcels.push(...added.filter((given) => !loose.includes(given)).map((rows) => ({ rows })));
  parcels.sort(byRank);

  const waiting: Given[] = [];
  for (const labels of loose.sort((a, b) => rank(a) - rank(b))) {
    const free = parcels.filter((parcel) => canLabel(labels, parcel));
    const parcel = free.at(testness(labels) > 0 ? -1 : 0);
    if (parcel) parcel.labels = labels;
    else if (labels.idxCount !== undefined) waiting.push(labels);
    else parcels.push({ rows: labels });
  }
  const sides: Partial<Parcel>[] = parcels.sort(byRank);
  sides.push(...waiting.map((labels) => ({ labels })));
  if (sides.length > 2) return null;
  const [train, test] = sides;
  return { data: train?.rows, labels: train?.labels, test: test?.rows, testLabels: test?.labels };
}
