import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { pageZoom } from "../../ui/useCanvas";
import { opened } from "./entrance";
import { t } from "./messages";
import { leave } from "./visit";
import "./layout.css";
import "./lessons.css";

/** The lesson, a large plot and a side column need this many CSS pixels. */
const ROOMY = 1200;
const windowWidth = signal(innerWidth);
addEventListener("resize", () => {
  windowWidth.value = innerWidth;
});
export const isTight = computed(() => windowWidth.value / pageZoom.value < ROOMY);

interface Props {
  title: string;
  /** Tells layout.css what the rest of the page shows. */
  layout: string;
  /** The text scrolls back to its top when this changes. */
  turn: unknown;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** The column beside the plot, or on a phone the sheet under it. */
export function Sheet({ title, layout, turn, footer, children }: Props) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [turn]);
  // After the paint, when the list of lessons no longer holds the focus.
  useEffect(() => document.getElementById("lesson-title")?.focus(), [opened.value]);
  return (
    <section
      class={`lesson ${layout} ${isTight.value ? "tight" : ""}`}
      aria-labelledby="lesson-title"
    >
      <div class="lesson-top">
        <h2 id="lesson-title" tabIndex={-1}>
          {title}
        </h2>
        <IconButton label={t("leave")} icon="M5 5l10 10M15 5L5 15" onClick={() => leave()} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={body} class="lesson-body" tabIndex={0}>
        {children}
      </div>
      <div class="lesson-foot">{footer}</div>
    </section>
  );
}
