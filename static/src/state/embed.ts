/** What an embedded page can show besides the plot. `/?embed=play,edit` lists the ones wanted. */
export const CONTROLS = ["play", "edit", "update", "panels", "data", "algorithm"] as const;
export type Control = (typeof CONTROLS)[number];

const listed = new URLSearchParams(location.search).get("embed")?.split(",");

export const isEmbedded = listed !== undefined;

/** Whether any of these controls is on the page. */
export const shows = (...controls: Control[]): boolean =>
  controls.some((control) => listed?.includes(control) ?? true);

export const embedClasses = isEmbedded
  ? ["embedded", ...CONTROLS.filter((name) => !shows(name)).map((name) => `no-${name}`)].join(" ")
  : "";

/** The wheel scrolls the page around the frame. With Ctrl or ⌘, as in a pinch, it still zooms. */
export function leaveWheelToHost(): void {
  const keepFromPlots = (event: WheelEvent) =>
    event.ctrlKey || event.metaKey || event.stopPropagation();
  addEventListener("wheel", keepFromPlots, { capture: true, passive: true });
}
