import { signal } from "@preact/signals";
import { catalogue } from "../../api/language";
import { pause } from "../../state/run/player";
import { Icon } from "../../ui/Icon";

const t = catalogue({
  share: ["Share", "分享"],
  export: ["Export", "导出"],
});

const ICONS = {
  share:
    "M8.5 11.5a3 3 0 004.3 0l2.8-2.8a3 3 0 00-4.3-4.3l-.8.8M11.5 8.5a3 3 0 00-4.3 0l-2.8 2.8a3 3 0 004.3 4.3l.8-.8",
  export: "M10 3.5v9M6.5 9l3.5 3.5L13.5 9M4 13.5V16h12v-2.5",
};

export const openDialog = signal<keyof typeof ICONS | null>(null);

export function closeDialog(): void {
  openDialog.value = null;
}

/** The header's Share and Export buttons. */
export function Actions() {
  return (
    <>
      {(["share", "export"] as const).map((name) => (
        <button
          key={name}
          type="button"
          class="quiet header-action"
          aria-label={t(name)}
          aria-haspopup="dialog"
          onClick={() => {
            // The run would otherwise go on while the dialog's code is fetched.
            pause();
            openDialog.value = name;
          }}
        >
          <Icon path={ICONS[name]} />
          <span>{t(name)}</span>
        </button>
      ))}
    </>
  );
}
