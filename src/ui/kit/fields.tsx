import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { noAutocorrect } from './InputMethod';

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like chips. With `again`, pressing the chosen one chooses it afresh. */
export function Choice<T extends string>(
  props: Field<T> & { options: [T, ComponentChildren][]; hint?: string; again?: boolean },
): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend>{props.label}</legend>
      <div class="chips">
        {props.options.map(([value, label]) => (
          <label key={value} class="chip">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
              onClick={() => props.again && value === props.value && props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p class="hint">{props.hint}</p>}
    </fieldset>
  );
}

export function Slider({ label, value, onChange }: Field<number>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={10}
        value={value * 100}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}

export function Select<T extends string>({
  label,
  value,
  onChange,
  options,
}: Field<T> & { options: [T, string][] }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A whole number in a range. Where `off` is given, it names 0. */
export function Count({
  min,
  max,
  off,
  ...field
}: Field<number> & { min: number; max: number; off?: string }): JSX.Element {
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const options = numbers.map((n): [string, string] => [String(n), n === 0 && off ? off : String(n)]);
  return (
    <Select
      label={field.label}
      value={String(field.value)}
      options={options}
      onChange={(n) => field.onChange(Number(n))}
    />
  );
}

export function Switch({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

export function TextField({
  label,
  value,
  onChange,
  most,
  masked,
  numeric,
  capitalised,
  placeholder,
  takesFocus,
}: Field<string> & {
  most?: number;
  masked?: boolean;
  numeric?: boolean;
  capitalised?: boolean;
  placeholder?: string;
  takesFocus?: boolean;
}): JSX.Element {
  return (
    <label class="stack">
      {label}
      {/* A password field would switch off the keyboards of other alphabets, and offer to remember the word. */}
      <input
        type="text"
        class={masked ? 'masked' : undefined}
        dir="auto"
        inputMode={numeric ? 'numeric' : undefined}
        value={value}
        placeholder={placeholder}
        data-main={takesFocus}
        maxLength={most}
        autocomplete="off"
        autocapitalize={capitalised ? 'words' : 'off'}
        ref={noAutocorrect}
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Picking the same file again must count as a change.
    input.value = '';
  };
  return (
    <label class="button small file">
      {label}
      <input type="file" onChange={take} />
    </label>
  );
}
