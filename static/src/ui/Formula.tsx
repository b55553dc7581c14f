/** A line of mathematics. Lone letters are set in italics, and `x_12` or `x_i` is a subscript. */
export function Formula({ text }: { text: string }) {
  const parts = text.split(/(_\w+|(?<![A-Za-z\d])[a-zηŷαγ](?![A-Za-z]))/u);
  return (
    <span class="formula">
      {parts.map((part, i) => {
        if (i % 2 === 0) return part;
        return part[0] === "_" ? <sub>{part.slice(1)}</sub> : <var>{part}</var>;
      })}
    </span>
  );
}
