// The files in the dialog. Whenever they or their roles change, the draft is read from them again.

import { batch, signal } from "@preact/signals";
import { sending } from "../../api/form";
import type { Request } from "../../api/types";
import { loadModel, modelIn } from "../../panels/predict/files";
import { request } from "../../state/scene/scene";
import { openSceneFile } from "../share/open";
import { change, type Draft, draft } from "./draft";
import { fits, guessedRequest, unevenSpreads } from "./guesses";
import { intake } from "./intake";
import { t } from "./messages";
import { sceneNames } from "./names";
import { noteUpload } from "./own";
import { descriptionOf, discardPreviews, nameOf } from "./pendingUploads";
import { assign, type Given, inspect, type Parcel, type Roles } from "./roles";
import type { Description } from "./upload";

export const roles = signal<Roles>({});
/** The files' text encoding; empty leaves it to the server. */
export const encoding = signal("");
export const problem = signal("");
/** How many of the user's actions are under way or waiting their turn. */
export const pending = signal(0);

/** What belongs to one opening of the dialog. Work that outlives it changes nothing. */
let opening: { queue: Promise<void>; refused: Given[]; choices?: Request; shelved?: Draft } = {
  queue: Promise.resolve(),
  refused: [],
};

export function reset(): void {
  sending.peek()?.cancel();
  discardPreviews();
  opening = { queue: Promise.resolve(), refused: [] };
  batch(() => {
    [draft.value, roles.value, pending.value] = [null, {}, 0];
    encoding.value = problem.value = "";
  });
}

/** Waits for a promise, and never goes on if the dialog has closed meanwhile. */
async function whileOpen<T>(promise: Promise<T>): Promise<T> {
  const began = opening;
  await Promise.allSettled([promise]);
  return began === opening ? promise : new Promise(() => {});
}

/** Runs what the user asked for after what they asked for before, and shows why if it fails. */
export function attempt(action: () => Promise<unknown>): void {
  pending.value++;
  opening.queue = whileOpen(opening.queue).then(async () => {
    problem.value = "";
    await whileOpen(action()).catch((error: Error) => {
      problem.value = error.message;
    });
    pending.value--;
  });
}

export const without = (unwanted: (given: Given) => boolean): Roles =>
  Object.fromEntries(Object.entries(roles.value).filter(([, given]) => given && !unwanted(given)));

/** Null for a side without files. Rejects if the files are incomplete or refused. */
async function readSide(rows?: Given, labels?: Given): Promise<[Description, string] | null> {
  if (!rows && labels) throw new Error(t("needsRows", { name: labels.name }));
  if (!rows) return null;
  if (rows.idxCount !== undefined && !rows.holdsLabels && !labels)
    throw new Error(t("needsLabels", { name: rows.name, n: rows.idxCount }));
  const parcel: Parcel = { rows, labels };
  const description = await whileOpen(descriptionOf(parcel, encoding.value)).catch((error) => {
    opening.refused = labels ? [rows, labels] : [rows];
    if (error.cause === 404 && rows.id) noteUpload(rows.id);
    throw new Error(`${nameOf(parcel)}: ${error.message}`);
  });
  // A cancelled upload takes its files with it.
  if (!description) roles.value = without((given) => given === rows || given === labels);
  return description && [description, nameOf(parcel)];
}

/** Choices already made stay, as long as the table is of the same kind. */
async function propose(description: Description, name: string): Promise<void> {
  const { id, columns } = description;
  if (id === draft.value?.description.id) return;
  const uneven = await whileOpen(unevenSpreads(description));
  const old = draft.value ?? opening.shelved;
  const isAlike = String(old?.description.columns) === String(columns);
  const choices = old ? isAlike && old.request : opening.choices;
  let proposed = guessedRequest(description, uneven);
  if (choices && choices.data.id === id) proposed = choices;
  else if (choices && fits(choices.data, description))
    proposed = { ...choices, data: { ...choices.data, id } };
  draft.value = { name, description, uneven, request: proposed };
}

async function read(): Promise<void> {
  opening.refused = [];
  const data = await readSide(roles.value.data, roles.value.labels).catch((error) => {
    // Its choices wait for the file to be readable again.
    opening.shelved = draft.value ?? opening.shelved;
    draft.value = null;
    throw error;
  });
  if (data) await propose(...data);
  else draft.value = null;
  opening.shelved = undefined;
  if (!data && roles.value.test) throw new Error(t("needsTraining"));
  if (draft.value?.request.test?.id) change({ test: undefined });
  const test = await readSide(roles.value.test, roles.value.testLabels);
  if (test) change({ test: { id: test[0].id } });
  discardPreviews([data?.[0].id, test?.[0].id]);
}

/** `next` is asked when earlier actions are done, so it sees the roles that they left. */
export function setRoles(next: (held: Roles) => Roles): void {
  attempt(() => {
    roles.value = next(roles.value);
    return read();
  });
}

export function setEncoding(name: string): void {
  encoding.value = name;
  attempt(read);
}

/** Opens the scene's own datasets, with the choices that it made. */
export function takeScene(): void {
  const { data, test } = request.peek();
  const names = sceneNames();
  opening.choices = request.peek();
  setRoles(() => ({
    data: { name: names.data, id: data.id ?? "" },
    test: test?.id ? { name: names.test, id: test.id } : undefined,
  }));
}

const inspectAll = (files: File[]) =>
  whileOpen(Promise.all(files.map((file) => inspect(file, file.name || t("pasted")))));

/** A saved scene or model may be dropped like data. Undefined for any other file. */
async function openerOf(file: File): Promise<((file: File) => Promise<void>) | undefined> {
  if (!/\.json$/i.test(file.name)) return undefined;
  if (/"request"\s*:\s*\{/.test(await file.slice(0, 200).text())) return openSceneFile;
  // Data may have a column named w, but hardly a lone number named b.
  const model = await modelIn(file);
  return model?.classes || typeof model?.b === "number" ? loadModel : undefined;
}

/** A new file joins the others, but replaces its namesake and what could not be used. */
function isReplaced(old: Given, added: Given[]): boolean {
  return added.some(
    (given) =>
      (given.file?.name && given.file.name === old.file?.name) ||
      (opening.refused.includes(old) && !given.holdsLabels === !old.holdsLabels) ||
      (!draft.value && old.idxCount !== undefined && !given.idxCount && !given.holdsLabels),
  );
}

export function takeFiles(files: File[]): void {
  attempt(async () => {
    const open = files.length === 1 && (await whileOpen(openerOf(files[0])));
    if (open) {
      await whileOpen(open(files[0]));
      intake.value = null;
      return;
    }
    const added = await inspectAll(files);
    // Labels that were refused on their own may belong to the new file.
    const retried = opening.refused.filter((old) => !isReplaced(old, added));
    const held = without((old) => opening.refused.includes(old) || isReplaced(old, added));
    const next = assign(held, [...retried, ...added]);
    if (!next) throw new Error(t("tooManyFiles"));
    roles.value = next;
    await read();
  });
}

/** Files chosen as the test set are that, whatever their names. */
export function takeTestFiles(files: File[]): void {
  attempt(async () => {
    const chosen = assign({}, await inspectAll(files));
    if (!chosen || chosen.test || chosen.testLabels) throw new Error(t("tooManyFiles"));
    roles.value = { ...roles.value, test: chosen.data, testLabels: chosen.labels };
    await read();
  });
}
