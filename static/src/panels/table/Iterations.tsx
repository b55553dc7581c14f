import { computed, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { hovering } from "../../state/hovering";
import { placeOf } from "../../state/run/moment";
import { goTo, rushing } from "../../state/run/player";
import { moment, tracedMoment } from "../../state/run/session";
import type { State } from "../../state/run/timeline";
import { hovered } from "../../state/scene/scene";
import { VirtualTable } from "../../ui/VirtualTable";
import { t } from "../messages";
import { columnsOf, TIGHTEST } from "./columns";
import "../panels.css";

/** The most rows listed at once: a taller table would pass the browsers' limit on height. */
const MOST_ROWS = 500_000;
/** In a fast run, rows that changed every frame could not be read, and would cost much memory. */
const RUSHED_REFRESH_MS = 250;

let refreshed = { at: 0, moment: tracedMoment.peek() };
const listed = computed(() => {
  // A long run's end comes seconds before its rows.
  const [latest, at] = [tracedMoment.value ?? moment.value, performance.now()];
  if (!rushing.value || at - refreshed.at > RUSHED_REFRESH_MS) refreshed = { at, moment: latest };
  return refreshed.moment;
});

/** The book's table of iterations. */
export default function Iterations() {
  const shown = listed.value;
  // While the run and the panel stay, it only grows, so that the columns do not come and go.
  const squeeze = useMemo(() => signal(0), [shown?.run.id]);
  if (!shown) return <p class="note padded">{t("nothing")}</p>;
  const { timeline } = shown.run;
  const held = timeline?.at(shown.state.update) && timeline;
  const position = held ? held.position(shown.state.update) : 0;
  // A window that begins mid-run has only the weights of its first row, not the update.
  const isPartial = !!held && held.start.update > 0 && position > 0;
  const first = Math.max(isPartial ? 1 : 0, position - MOST_ROWS + 100);
  const level = squeeze.value;
  const columns = columnsOf(shown, level);
  const squeezeTo = (next: number) => () => {
    squeeze.value = Math.min(next, TIGHTEST);
  };

  function row(offset: number) {
    const state = held ? held.row(first + offset) : (shown?.state as State);
    const { update, index } = state;
    const current = shown?.state.update ?? 0;
    const point = shown && typeof index === "number" ? placeOf(shown.rows, index) : null;
    const kind = [update > current && "ahead", point !== null && point === hovered.value && "lit"];
    return (
      <tr
        key={offset}
        class={kind.filter(Boolean).join(" ")}
        aria-rowindex={offset + 2}
        aria-current={update === current}
        onClick={() => goTo(update)}
        {...hovering(point)}
      >
        <td>
          <button type="button" class="bare" aria-label={t("goTo", { k: update })}>
            {update}
          </button>
        </td>
        {columns.map(({ cell }, i) => (
          <td key={i}>{cell(state)}</td>
        ))}
      </tr>
    );
  }

  return (
    <VirtualTable
      class="iterations"
      label={t("iterations")}
      count={held ? Math.min(held.length - first, MOST_ROWS) : 1}
      head={[t("update"), ...columns.map(({ head }) => head)]}
      row={row}
      follow={position - first}
      onOverflow={squeezeTo(level + 1)}
      onNewWidth={squeezeTo(0)}
    />
  );
}
