import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { t } from "./messages";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const box = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => box.current?.showModal(), []);
  // Closing the element itself is what returns the focus to the button that opened it.
  const close = () => box.current?.close();
  return (
    <dialog
      ref={box}
      class="dialog"
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => event.target === box.current && close()}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton label={t("close")} icon="M5 5l10 10M15 5L5 15" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
