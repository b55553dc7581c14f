import type { ComponentProps } from "preact";

/** An icon is path data on a 20 × 20 grid. */
export function Icon({ path, filled }: { path: string; filled?: boolean }) {
  return (
    <svg class={filled ? "icon filled" : "icon"} viewBox="0 0 20 20" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

type ButtonProps = ComponentProps<"button"> & {
  label: string;
  icon: string;
  filled?: boolean;
  shortcut?: string;
};

export function IconButton({ label, icon, filled, shortcut, ...rest }: ButtonProps) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class="icon-button" aria-label={label} title={title} {...rest}>
      <Icon path={icon} filled={filled} />
    </button>
  );
}
