// Options that the server refuses together, judged from its own table.
import { CONFLICTS } from "./generated/tables";
import type { Message } from "./language";
import { type Condition, holds, type OptionName, withDefaults } from "./options";
import type { Request } from "./types";

interface Conflict {
  /** The first is the one that the server blames. */
  conditions: readonly Condition[];
  reason: Message;
}

const optionOf = ({ field }: Condition) => field.split(".")[0] as OptionName | "data";

function conflictsIn(request: Request, classes: number): Conflict[] {
  const facts = { ...withDefaults(request), many_classes: classes > 2 };
  return CONFLICTS.filter(({ conditions }) => conditions.every((each) => holds(each, facts)));
}

/** Why the other options leave no room for this value, if they do not. */
export function reasonAgainst(request: Request, classes: number, name: OptionName, value: unknown) {
  const conflicts = conflictsIn({ ...request, [name]: value }, classes);
  return conflicts.find(({ conditions }) => optionOf(conditions[0]) === name)?.reason;
}

/**
 * The request after an edit of `old`, with no conflict left. What was just chosen wins, and the
 * other option goes back to its default. The data never gives way.
 */
export function settle(request: Request, old: Request, classes: number) {
  const gaveWay: { name: OptionName; reason: Message }[] = [];
  let settled = request;
  for (;;) {
    const [conflict] = conflictsIn(settled, classes);
    if (!conflict) return { settled, gaveWay };
    const without = (name: OptionName) => ({ ...settled, [name]: undefined });
    const cures = conflict.conditions
      .map(optionOf)
      .filter((name) => name !== "data")
      .filter((name) => !conflictsIn(without(name), classes).includes(conflict));
    const name = cures.find((each) => request[each] === old[each]) ?? cures[0];
    settled = without(name);
    gaveWay.push({ name, reason: conflict.reason });
  }
}
