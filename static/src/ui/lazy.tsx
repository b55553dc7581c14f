import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { patiently } from "../api/outage";
import { t } from "./messages";
import { notify } from "./Notice";

export type Loader<T> = () => Promise<{ default: T }>;
const modules = new Map<Loader<unknown>, Signal<unknown>>();

/** A module's default export: undefined until it arrives, when whoever read it runs again. */
export function loaded<T>(load: Loader<T>): T | undefined {
  if (!modules.has(load)) {
    const slot = signal<unknown>();
    modules.set(load, slot);
    patiently(load).then(
      (module) => {
        slot.value = module.default;
      },
      () => notify(() => t("notLoaded")),
    );
  }
  return modules.get(load)?.value as T | undefined;
}

/** Something on the page, either in the first download or fetched when first shown. */
export interface Part {
  id: string;
  component?: ComponentType;
  load?: Loader<ComponentType>;
  /** Reads signals to say whether the part applies now. Default: always. */
  when?: () => boolean;
}

export const applicable = <T extends Part>(parts: T[]): T[] =>
  parts.filter((part) => part.when?.() ?? true);

export function Show({ part }: { part: Part }) {
  const Component = part.load ? loaded(part.load) : part.component;
  return Component ? <Component /> : null;
}

export function Slot({ parts }: { parts: Part[] }) {
  return (
    <>
      {applicable(parts).map((part) => (
        <Show key={part.id} part={part} />
      ))}
    </>
  );
}
