// In "I choose" order, the rows picked by hand are work, and outlast every edit that they can.

import { catalogue } from "../../api/language";
import type { Request } from "../../api/types";
import { notify } from "../../ui/Notice";

const t = catalogue({
  cut: [
    "From update {k} on, your picks no longer apply. Undo brings them back.",
    "从第 {k} 次更新起，你选的点不再适用。撤销即可恢复。",
  ],
});

/** The picks before the one at `position`, with the user told of any that go. */
export function orderBefore(order: number[], position: number): number[] {
  if (position < order.length) notify(() => t("cut", { k: position + 1 }));
  return order.slice(0, position);
}

/** What decides which rows train, besides the points themselves. */
const selection = ({ data, test, seed }: Request) =>
  JSON.stringify([data.id, data.classes, test?.fraction && [test.fraction, seed, data.x?.length]]);

/** The old picks, by the places that their rows have after an edit. */
export function orderAfterEdit(next: Request, old: Request): number[] {
  const order = Array.isArray(old.order) ? old.order : [];
  if (selection(next) !== selection(old)) return orderBefore(order, 0);
  const [before, after] = [old.data.x ?? [], next.data.x ?? []];
  // Erasing a point renumbers those after it.
  const places =
    after.length < before.length ? order.map((row) => after.indexOf(before[row])) : order;
  return orderBefore(places, places.includes(-1) ? places.indexOf(-1) : places.length);
}
