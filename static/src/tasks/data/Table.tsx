import type { Request } from "../../api/types";
import { formatNumber } from "../../ui/format";
import { changeData } from "./draft";
import { t } from "./messages";
import type { Description } from "./upload";

const MOST_COLUMNS = 64;

type Data = Request["data"];

const nameIn = ({ columns }: Description, column: string | number) =>
  typeof column === "number" ? columns[column] : column;

export const labelOf = (description: Description, { label }: Data): string =>
  nameIn(description, label ?? description.label);

/** The names of the columns that the run learns from, in the file's order unless chosen otherwise. */
export function featuresOf(description: Description, data: Data): string[] {
  if (data.features) return data.features.map((column) => nameIn(description, column));
  const guessed = new Set(description.features);
  const label = labelOf(description, data);
  return description.details
    .filter(({ name, kind }) => guessed.has(name) || (data.one_hot && kind === "text"))
    .map(({ name }) => name)
    .filter((name) => name !== label);
}

/** Text can only be learned from as one-hot columns, so the two choices go together. */
export function setFeatures(description: Description, wanted: Set<string>): void {
  const chosen = description.details.filter(({ name }) => wanted.has(name));
  const one_hot = chosen.some(({ kind }) => kind === "text") || undefined;
  changeData({ features: chosen.map(({ name }) => name), one_hot });
}

/** The first rows, under a heading that says what each column is used for. */
export function Table({ description, data }: { description: Description; data: Data }) {
  const label = labelOf(description, data);
  const features = new Set(featuresOf(description, data));
  const { details, preview } = description;
  const shown = [...details.keys()].filter((j) => j < MOST_COLUMNS || details[j].name === label);
  // A label at the far end of a wide table would be out of sight.
  if (shown.length > 8)
    shown.sort((a, b) => +(details[b].name === label) - +(details[a].name === label));
  const roleOf = (j: number) =>
    details[j].name === label ? "label" : features.has(details[j].name) ? "feature" : "unused";
  const toggle = (name: string) => {
    if (!features.delete(name)) features.add(name);
    setFeatures(description, features);
  };

  function heading(j: number) {
    const { name, kind, missing } = details[j];
    const role = roleOf(j);
    const why = role !== "label" && kind !== "number" && t(kind);
    return (
      <th key={j} class={role} scope="col">
        <label>
          <input
            type="checkbox"
            checked={role === "feature"}
            hidden={role === "label"}
            disabled={kind === "empty" || role === "label"}
            onChange={() => toggle(name)}
          />
          <span>{name}</span>
        </label>
        <small>{[t(role), why].filter(Boolean).join(" · ")}</small>
        {missing > 0 && <small class="gap">{t("gaps", { n: missing })}</small>}
      </th>
    );
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="preview" aria-label={t("firstRows")} tabIndex={0}>
        <table>
          <thead>
            <tr>{shown.map(heading)}</tr>
          </thead>
          <tbody>
            {preview.map((cells, row) => {
              const isLeftOut = cells.some((cell, j) => cell === null && roleOf(j) !== "unused");
              return (
                <tr key={row} class={isLeftOut ? "left-out" : undefined}>
                  {shown.map((j) => (
                    <td key={j} class={cells[j] === null ? `${roleOf(j)} gap` : roleOf(j)}>
                      {typeof cells[j] === "number"
                        ? formatNumber(cells[j], 10)
                        : String(cells[j] ?? t("gap"))}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <p class="note">
        {t("shown", { k: preview.length, n: description.rows })}{" "}
        {details.length > shown.length && t("moreColumns", { n: details.length - shown.length })}{" "}
        {!description.has_header && t("noHeader")}
      </p>
    </>
  );
}
