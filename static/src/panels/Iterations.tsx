import { computed } from "@preact/signals";
import { goTo, rushing } from "../run/player";
import { revision, tracedMoment } from "../run/session";
import type { State } from "../run/timeline";
import { hovered } from "../scene/scene";
import { Formula } from "../ui/Formula";
import { formatNumber, formatVector } from "../ui/format";
import { VirtualTable } from "../ui/VirtualTable";
import { t } from "./messages";
import "./panels.css";

/** The most rows listed at once: a taller table would pass the browsers' limit on height. */
const MOST_ROWS = 500_000;
/** In a fast run, rows that changed every frame could not be read, and would cost much memory. */
const RUSHED_REFRESH_MS = 250;

let refreshed = { at: 0, moment: tracedMoment.peek() };
const listed = computed(() => {
  const [moment, at] = [tracedMoment.value, performance.now()];
  if (!rushing.value || at - refreshed.at > RUSHED_REFRESH_MS) refreshed = { at, moment };
  return refreshed.moment;
});

function usedRows({ index, update }: State) {
  if (update === 0 || index === undefined) return "—";
  return Array.isArray(index) ? (
    t("several", { n: index.length })
  ) : (
    <Formula text={`x_${index + 1}`} />
  );
}

function formatWeights(value: State["w"] | State["b"]): string {
  if (typeof value === "number") return formatNumber(value);
  return value && typeof value[0] === "number" ? formatVector(value as number[], 6, 3) : "…";
}

/** The book's table of iterations. */
export default function Iterations() {
  if (!rushing.value) void revision.value;
  const shown = listed.value;
  if (!shown) return <p class="note padded">{t("nothing")}</p>;
  const { timeline } = shown.run;
  const held = timeline?.at(shown.state.update) && timeline;
  const position = held ? held.position(shown.state.update) : 0;
  const first = Math.max(0, position - MOST_ROWS + 100);
  const hasW = !!shown.state.w;

  function row(offset: number) {
    const state = held ? held.row(first + offset) : (shown?.state as State);
    const { update, index } = state;
    const current = shown?.state.update ?? 0;
    const point = typeof index === "number" ? index : null;
    const kind = [update > current && "ahead", point !== null && point === hovered.value && "lit"];
    return (
      <tr
        key={offset}
        class={kind.filter(Boolean).join(" ")}
        aria-rowindex={offset + 2}
        aria-current={update === current}
        onClick={() => goTo(update)}
        onPointerEnter={() => {
          hovered.value = point;
        }}
        onPointerLeave={() => {
          hovered.value = null;
        }}
      >
        <td>
          <button type="button" class="bare" aria-label={t("goTo", { k: update })}>
            {update}
          </button>
        </td>
        <td>{usedRows(state)}</td>
        {hasW && <td>{formatWeights(state.w)}</td>}
        <td>{formatWeights(state.b)}</td>
        <td>{state.errors}</td>
      </tr>
    );
  }

  const weights = (hasW ? ["w", "b"] : ["b"]).map((name) => <Formula key={name} text={name} />);
  return (
    <VirtualTable
      class="iterations"
      label={t("iterations")}
      count={held ? Math.min(held.length - first, MOST_ROWS) : 1}
      head={[t("update"), t("point"), ...weights, t("wrong")]}
      row={row}
      follow={position - first}
    />
  );
}
