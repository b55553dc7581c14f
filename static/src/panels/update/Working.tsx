import type { ComponentChildren } from "preact";
import { Formula } from "../../ui/Formula";

/** One labelled line of a worked update. Put these in a `<dl class="working">`. */
export function Working({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

/** A chain of equalities that may break before each "=", and its result in bold. */
export function Equation({ sides, result }: { sides: string[]; result?: string }) {
  return (
    <>
      {sides.map((side, i) => (
        <>
          <Formula text={i ? `= ${side}` : side} />{" "}
        </>
      ))}
      {result && (
        <b>
          <Formula text={`= ${result}`} />
        </b>
      )}
    </>
  );
}
