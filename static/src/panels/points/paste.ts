// Pasted cells are read by the server, with the readers that it has for files.
import { batch } from "@preact/signals";
import { api } from "../../api/http";
import type { Request, Schemas } from "../../api/types";
import { fit } from "../../drawing/plot";
import { forOtherRows } from "../../state/scene/compatible";
import { edit } from "../../state/scene/history";
import { classesToName, points, setPoints } from "../../state/scene/points";
import { origin, request } from "../../state/scene/scene";
import { notify } from "../../ui/Notice";
import { t } from "../messages";

type Pasted = Schemas["Points"];

export const featureCount = (): number => points.value.x[0]?.length ?? 2;

/** Whether the text is more than one cell's. */
const isBlock = (text: string): boolean => /[\t\n;]|\S[ ,，]+\S+[ ,，]+\S/.test(text.trim());

/** `kept` are options of the old rows that are to stay. */
export function replaceAll({ x, y }: Pasted, kept: Partial<Request> = {}): void {
  const { data, test } = request.value;
  edit({
    ...forOtherRows(request.value),
    ...kept,
    data: { ...(data.id ? {} : data), x, y, classes: classesToName(y), positive: undefined },
    test: test?.fraction ? test : undefined,
  });
  origin.value = {};
}

function overwrite(first: number, pasted: Pasted): void {
  const { x, y, classes } = points.value;
  const labels = y.map((position) => classes[position]);
  const count = pasted.x.length;
  setPoints(x.toSpliced(first, count, ...pasted.x), labels.toSpliced(first, count, ...pasted.y));
}

/** Cells pasted into a row overwrite from that row down; anywhere else they replace the table. */
export async function paste(event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const at = (event.target as Element).closest<HTMLElement>("[data-index]")?.dataset.index;
  if (at && !isBlock(text)) return;
  event.preventDefault();
  event.stopPropagation();
  try {
    const pasted = await api<Pasted>("points", { text, width: at ? featureCount() : undefined });
    batch(() => {
      if (at) overwrite(Number(at), pasted);
      else replaceAll(pasted);
      fit();
    });
    notify(() => [t("pasted", { n: pasted.x.length }), ...pasted.notes].join(" "));
  } catch (error) {
    notify((error as Error).message);
  }
}
