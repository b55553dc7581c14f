// The choices being made in the dialog, which become the scene only when the user says so.
import { batch, signal } from "@preact/signals";
import { deviation } from "d3-array";
import { api } from "../api/http";
import type { Request, Schemas } from "../api/types";
import { loadModel } from "../predict/files";
import { pause } from "../run/player";
import { forOtherRows } from "../scene/compatible";
import { openScene } from "../scene/history";
import { origin, request } from "../scene/scene";
import { openSceneFile } from "../share/open";
import { intake } from "./intake";
import { t } from "./messages";
import { sortFiles } from "./parcels";
import { type Description, describe, nameOf, ownUploads, upload } from "./upload";

/** Past this ratio between two features' spreads, an unscaled run takes too long to watch. */
const UNEVEN_SPREADS = 50;
/** Past this many cells, or weights × rows, nobody should wait for a run without a limit. */
const LARGE = 50_000;
const PASSES_IF_LARGE = 10;

export interface Draft {
  name: string;
  description: Description;
  request: Request;
  /** The features with the widest and the narrowest spread, if those differ wildly. */
  uneven?: { wide: string; narrow: string; ratio: number };
}

export const draft = signal<Draft | null>(null);
export const problem = signal("");
/** Whether the next files are the draft's test set. */
export const wantsTest = signal(false);
let waiting: File[] = [];

/** Runs something that the user asked for, and shows why if it fails. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  problem.value = "";
  await action().catch((error: Error) => {
    problem.value = error.message;
  });
}

export function reset(): void {
  waiting = [];
  batch(() => {
    draft.value = null;
    problem.value = "";
    wantsTest.value = false;
  });
}

export function change(options: Partial<Request>): void {
  if (draft.value)
    draft.value = { ...draft.value, request: { ...draft.value.request, ...options } };
}

export function changeData(choices: Partial<Request["data"]>): void {
  change({ data: { ...draft.value?.request.data, ...choices } });
}

async function unevenSpreads({ id, image }: Description): Promise<Draft["uneven"]> {
  if (image) return undefined;
  const body = { request: { data: { id } }, limit: 500 };
  // Data that cannot be trained as guessed is explained in the preview.
  const sample = await api<Schemas["RowsResult"]>("rows", body).catch(() => null);
  const spreads = (sample?.names ?? [])
    .map((name, j) => ({ name, spread: deviation(sample?.train.x ?? [], (x) => x[j]) ?? 0 }))
    .filter(({ spread }) => spread > 1e-12)
    .sort((a, b) => a.spread - b.spread);
  const [narrow, wide] = [spreads[0], spreads[spreads.length - 1]];
  const ratio = narrow ? Math.round(wide.spread / narrow.spread) : 1;
  return ratio > UNEVEN_SPREADS ? { wide: wide.name, narrow: narrow.name, ratio } : undefined;
}

/** The dialog may have been closed while the server was asked. */
function propose(next: Draft): void {
  if (intake.peek()) draft.value = next;
}

/** Begins with the guesses, and with the rule that the user was already working with. */
export async function startDraft(description: Description, name: string): Promise<void> {
  const { id, rows, features, classes, divide_by, test_id } = description;
  const uneven = await unevenSpreads(description);
  const isLarge = rows * features.length * (classes.length > 2 ? classes.length : 1) > LARGE;
  const { zero, step } = request.peek();
  const guessed: Request = {
    data: { id, divide_by: divide_by ?? undefined, standardize: uneven && true },
    test: test_id ? { id: test_id } : undefined,
    max_epochs: isLarge ? PASSES_IF_LARGE : undefined,
    zero,
    step,
  };
  propose({ name, description, uneven, request: guessed });
}

export async function draftFromScene(name: string): Promise<void> {
  const current = request.peek();
  const description = await describe(current.data.id ?? "");
  propose({ name, description, request: current, uneven: await unevenSpreads(description) });
}

/** A saved scene or model may be dropped like data. */
async function openJson(file: File): Promise<void> {
  const isScene = (await file.slice(0, 200).text()).includes('"request"');
  await (isScene ? openSceneFile(file) : loadModel(file));
  intake.value = null;
}

export async function takeFiles(files: File[]): Promise<void> {
  if (files.length === 1 && /\.json$/i.test(files[0].name)) return openJson(files[0]);
  const { parcels, unpaired } = await sortFiles([...waiting, ...files]);
  const lone = unpaired.at(-1);
  // An IDX file waits for its other half, unless the user has moved on to a table.
  if (lone && (parcels.length === 0 || parcels.some(({ labels }) => labels))) {
    waiting = [...waiting, ...files];
    const values = { name: nameOf(lone.file), n: lone.count };
    throw new Error(t(lone.holds === "images" ? "needsLabels" : "needsImages", values));
  }
  waiting = [];
  if (parcels.length > (wantsTest.value ? 1 : 2)) throw new Error(t("tooManyFiles"));
  for (const parcel of parcels) {
    const description = await upload(parcel);
    if (!description) return;
    if (wantsTest.value || parcel !== parcels[0]) change({ test: { id: description.id } });
    else await startDraft(description, nameOf(parcel.file));
  }
  wantsTest.value = false;
}

export function train(): void {
  if (!draft.value) return;
  const { name, request: chosen } = draft.value;
  const { data } = chosen;
  const isSame = data.id === request.value.data.id;
  batch(() => {
    pause();
    openScene({
      request: forOtherRows(chosen),
      origin: {
        file: (data.id ?? "") in ownUploads() ? name : isSame ? origin.value.file : undefined,
      },
    });
    intake.value = null;
  });
}
