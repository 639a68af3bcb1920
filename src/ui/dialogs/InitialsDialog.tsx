import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keyRows } from '../../app/present/frame';
import { type Alphabet, capital, keyOf } from '../../core/alphabet';
import { useUi } from '../context';
import { isShortcut } from '../keys';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Keyboard } from '../kit/Keyboard';
import { TopTen } from './ScoresDialog';

const PLACES = [0, 1, 2];

/** Signs a high score on the game's own keyboard, then shows where it stands. */
export function InitialsDialog({
  alphabet,
  id,
  onClose,
}: {
  alphabet: Alphabet;
  id: string;
  onClose: () => void;
}): JSX.Element {
  const { state, t, dispatch } = useUi();
  const [letters, setLetters] = useState<string[]>([]);

  const score = state.scores[id];
  const signed = Boolean(score?.initials);
  const type = (key: string): void =>
    setLetters((sofar) => [...sofar, capital(alphabet.language, key)].slice(0, PLACES.length));
  const erase = (): void => setLetters((sofar) => sofar.slice(0, -1));
  const sign = (): void => void dispatch({ type: 'sign', id, initials: letters.join('') });

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (signed || event.repeat || isShortcut(event)) return;
      const key = keyOf(alphabet, event.key);
      if (event.key === 'Backspace') erase();
      if (!key) return;
      type(key);
      // Enter then saves, instead of pressing Close.
      requestAnimationFrame(() => document.querySelector<HTMLElement>('dialog[open] .main')?.focus());
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [signed, alphabet]);

  if (score && signed) {
    return (
      <Dialog key="table" title={t.topTen} onClose={onClose}>
        <TopTen table={score.table} mine={id} />
      </Dialog>
    );
  }
  const actions = (
    <>
      <Button onClick={erase}>{t.erase}</Button>
      <Button kind="main" disabled={letters.length === 0} onClick={sign}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog title={t.yourInitials} onClose={onClose} actions={actions} wide>
      <p class="initials" role="status">
        {PLACES.map((place) => (
          <span key={place}>{letters[place]}</span>
        ))}
      </p>
      <Keyboard rows={keyRows(state, alphabet)} language={alphabet.language} marks={{}} onKey={type} />
    </Dialog>
  );
}
