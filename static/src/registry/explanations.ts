import type { Part } from "../ui/lazy";
import { Primal } from "../update/Primal";

/** The body of "This update". The first that applies is shown. */
export const explanations: Part[] = [{ id: "primal", component: Primal }];
