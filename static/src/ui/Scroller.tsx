import type { ComponentProps } from "preact";

/** A region that may scroll. It takes the focus, so that keys can scroll it too. */
export function Scroller({ label, ...rest }: ComponentProps<"section"> & { label: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  return <section aria-label={label} tabIndex={0} {...rest} />;
}
