import type { JSX } from 'preact';
import type { Alphabet } from '../../core/alphabet';
import { useUi } from '../context';

/** The Indic scripts, Ethiopic, Vietnamese tones, kana and Hangul. On a touch screen a field would bring up a second keyboard. */
export function needsInputMethod({ keys, folds }: Alphabet): boolean {
  return /[\u0904-\u0dc6\u1200-\uffff]/.test(keys + Object.keys(folds)) && matchMedia('(pointer: fine)').matches;
}

/** An input method works only in a field. Each letter that it finishes there is a guess. */
export function InputMethod(): JSX.Element {
  const { t, dispatch } = useUi();
  const take = (field: HTMLInputElement): void => {
    for (const key of field.value.match(/\p{L}/gu) ?? []) void dispatch({ type: 'letter', key });
    field.value = '';
  };
  return (
    <input
      class="unseen guesses"
      data-main
      aria-label={t.keyboard}
      autocomplete="off"
      onCompositionEnd={(event) => take(event.currentTarget)}
      onInput={(event) => (event as InputEvent).isComposing || take(event.currentTarget)}
    />
  );
}

/** Preact would set the property, for which `"off"` is true. */
export function noAutocorrect(field: Element | null): void {
  field?.setAttribute('autocorrect', 'off');
}
