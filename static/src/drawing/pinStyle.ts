import type { View } from "../state/scene/scene";

export type Pin = NonNullable<View["pins"]>[number];

export const nameOfPin = ({ slot }: Pin): string => "ABCD"[slot];
/** Pins take the colours of the classes that two-class data leaves unused. */
export const colorOfPin = ({ slot }: Pin): number => 2 + slot;
