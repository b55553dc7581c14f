import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { parseCount, parseNumber } from "./format";
import { t } from "./messages";
import { notify } from "./Notice";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

function Labelled(props: { label: string; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children(id)}
    </div>
  );
}

export function Select<T extends string>(props: Field<T> & { options: [T, string][] }) {
  return (
    <Labelled label={props.label}>
      {(id) => (
        <select
          id={id}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as T)}
        >
          {props.options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** Commits on Enter or on leaving. What is being typed survives redraws while a run plays. */
export function TextInput({ label, value, onChange, id, placeholder }: Field<string> & TextExtras) {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <input
      id={id}
      type="text"
      autocomplete="off"
      aria-label={id ? undefined : label}
      placeholder={placeholder}
      value={draft ?? value}
      data-applied={draft === null || undefined}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => {
        setDraft(null);
        onChange(event.currentTarget.value);
      }}
      onBlur={() => setDraft(null)}
    />
  );
}

interface TextExtras {
  id?: string;
  placeholder?: string;
}

interface NumberRules {
  label: string;
  /** A whole number from 0 up, which may be typed as 2,000. */
  isCount?: boolean;
  allows?: (value: number) => boolean;
}

interface NumberProps extends Field<number>, NumberRules, TextExtras {
  /** Called when the box is emptied. Without it, a number is required. */
  onEmpty?: () => void;
}

/** The number in a box's text; or null, once the user has been told what is wrong with it. */
export function readNumber(text: string, { label, isCount, allows }: NumberRules): number | null {
  const number = isCount ? parseCount(text) : parseNumber(text);
  const refuse = (reason: Parameters<typeof t>[0]) => {
    notify(`${label}: ${t(reason)}`);
    return null;
  };
  if (number === null) return refuse("number");
  if (isCount && !(Number.isSafeInteger(number) && number >= 0)) return refuse("count");
  return allows?.(number) === false ? refuse("outOfRange") : number;
}

/** A box for one number. NaN shows as empty. */
export function NumberInput(props: NumberProps) {
  const { label, id, placeholder, value, onChange, onEmpty } = props;
  const commit = (text: string) => {
    if (onEmpty && !text.trim()) return onEmpty();
    const number = readNumber(text, props);
    if (number !== null) onChange(number);
  };
  const text = Number.isNaN(value) ? "" : String(value);
  return <TextInput {...{ label, id, placeholder }} value={text} onChange={commit} />;
}

export function NumberField(props: NumberProps) {
  return <Labelled label={props.label}>{(id) => <NumberInput {...props} id={id} />}</Labelled>;
}

export function Checkbox({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A slider over a list of values. */
export function Slider(props: Field<number> & { stops: number[]; text?: string }) {
  const { label, value, stops, text = String(value) } = props;
  const position = stops.findLastIndex((stop) => stop <= value);
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        max={stops.length - 1}
        value={position}
        style={{ "--filled": position / (stops.length - 1) }}
        onInput={(event) => props.onChange(stops[event.currentTarget.valueAsNumber])}
      />
      <span class="reading">{text}</span>
    </label>
  );
}
