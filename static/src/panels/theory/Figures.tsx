import type { ComponentChildren } from "preact";
import "./theory.css";

/** A few headline numbers in a row. */
export function Figures({ items }: { items: [name: ComponentChildren, value: string][] }) {
  return (
    <dl class="figures">
      {items.map(([name, value], i) => (
        <div key={i}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
