import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like chips. */
export function Choice<T extends string>(
  props: Field<T> & { options: [T, ComponentChildren][]; hint?: string },
): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend>{props.label}</legend>
      <div class="chips">
        {props.options.map(([value, label]) => (
          <label key={value} class="chip">
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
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
