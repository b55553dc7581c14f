// Which part of the details, if any, has half of the stage or all of it.
import { computed } from "@preact/signals";
import { setView, type View, viewKey } from "./scene";

export type Layout = NonNullable<View["layout"]>;

export const layout = viewKey("layout");
export const enlarged = computed(
  () => layout.value?.split("-")[1] as "panel" | "update" | undefined,
);

export function toggleLayout(wanted: Layout): void {
  setView({ layout: layout.value === wanted ? undefined : wanted });
  requestAnimationFrame(revealDetails);
}

/** Opens a panel in view, in whatever room "This update" had been given. */
export function openPanel(panel: string): void {
  setView({ panel, layout: layout.value?.replace("update", "panel") as Layout | undefined });
  requestAnimationFrame(revealDetails);
}

/** "This update" keeps its height until the drag ends, or a panel below would slide under the pointer. */
export function holdLayoutForDrag(): void {
  const update = document.querySelector<HTMLElement>(".this-update");
  if (!update) return;
  const fix = (height: string) => {
    Object.assign(update.style, { minHeight: height, maxHeight: height });
  };
  fix(getComputedStyle(update).height);
  document.addEventListener("lostpointercapture", () => fix(""), { once: true });
}

/** In a narrow window the parts are stacked. `scrollIntoView` would also move an embed's host. */
function revealDetails(): void {
  const first =
    document.querySelector(".details > .tab-bar") ?? document.querySelector(".this-update");
  if (!first?.parentElement) return;
  const covered = Number.parseFloat(getComputedStyle(first).scrollMarginTop);
  const toTop = first.getBoundingClientRect().top - covered;
  const toBottom = first.parentElement.getBoundingClientRect().bottom - innerHeight;
  if (layout.value && !covered) scrollTo(0, 0);
  else scrollBy(0, Math.min(toTop, Math.max(toBottom, 0)));
}
