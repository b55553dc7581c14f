import { useId } from "preact/hooks";
import { applicable, type Part, Show } from "./lazy";

export interface Tab extends Part {
  label: () => string;
}

interface Props {
  label: string;
  tabs: Tab[];
  chosen?: string;
  onChoose: (id: string) => void;
}

/** Shows the chosen tab, or else the first that applies. A lone tab needs no bar. */
export function Tabs({ label, tabs, chosen, onChoose }: Props) {
  const prefix = useId();
  const offered = applicable(tabs);
  const current = offered.find(({ id }) => id === chosen) ?? offered[0];
  const hasBar = offered.length > 1;

  function moveByArrow(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = offered[(offered.indexOf(current) + by + offered.length) % offered.length];
    onChoose(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }

  const panel = hasBar && ({ role: "tabpanel", "aria-labelledby": prefix + current.id } as const);
  return (
    <>
      {hasBar && (
        <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveByArrow}>
          {offered.map((tab) => (
            <button
              key={tab.id}
              id={prefix + tab.id}
              type="button"
              role="tab"
              aria-selected={tab === current}
              tabIndex={tab === current ? 0 : -1}
              // A click leaves the focus alone, so the arrow keys go on stepping the run.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onChoose(tab.id)}
            >
              {tab.label()}
            </button>
          ))}
        </div>
      )}
      <div class="tab-body" {...panel}>
        {current && <Show key={current.id} part={current} />}
      </div>
    </>
  );
}
