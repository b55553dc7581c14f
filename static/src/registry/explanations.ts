import type { Part } from "../ui/lazy";
import { Explanation } from "../update/Explanation";

/** The body of "This update". The first that applies is shown. */
export const explanations: Part[] = [{ id: "update", component: Explanation }];
