import { Formula } from "../../ui/Formula";

/** One line of lesson text: `$mathematics$`, `**a term**` and `` `code` ``. */
export function Phrase({ text }: { text: string }) {
  const parts = text.split(/(\$[^$]+\$|\*\*[^*]+\*\*|`[^`]+`)/);
  return (
    <>
      {parts.map((part, i) => {
        if (i % 2 === 0) return part;
        if (part[0] === "$") return <Formula text={part.slice(1, -1)} />;
        return part[0] === "`" ? <code>{part.slice(1, -1)}</code> : <b>{part.slice(2, -2)}</b>;
      })}
    </>
  );
}

/** Each line is a paragraph, and one that is all mathematics is displayed. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text
        .split("\n")
        .filter(Boolean)
        .map((line) => (
          <p key={line} class={/^\$[^$]+\$$/.test(line) ? "displayed" : undefined}>
            <Phrase text={line} />
          </p>
        ))}
    </>
  );
}
