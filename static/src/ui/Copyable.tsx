import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "./messages";

interface Props {
  label: string;
  text: string;
  rows: number;
  /** Code keeps its lines, and scrolls sideways. */
  isCode?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** Read-only text with a Copy button. */
export function Copyable({ label, text, rows, isCode, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    box.current?.select();
    // navigator.clipboard is missing over plain HTTP, which is how a classroom server is reached.
    if (document.execCommand("copy")) setCopied(text);
  }
  return (
    <div class="copyable">
      <textarea
        ref={box}
        aria-label={label}
        readOnly
        rows={rows}
        wrap={isCode ? "off" : "soft"}
        value={text}
      />
      <div class="button-row">
        <button type="button" class="primary" aria-live="polite" onClick={copy}>
          {t(copied === text ? "copied" : "copy")}
        </button>
        {children}
      </div>
    </div>
  );
}
