import '../styles/initials.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keyRows } from '../../app/present/frame';
import { type Alphabet, capital, keyOf } from '../../core/alphabet';
import { useUi } from '../context';
import { isShortcut } from '../keys';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Keyboard } from '../kit/Keyboard';
import { TopTen } from './TopTen';

const INITIALS = [0, 1, 2];

/** Signs a high score, or corrects its signature, on the game's own keyboard, then shows where it stands. */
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
  const score = state.scores[id];
  const [letters, setLetters] = useState([...(score?.initials ?? '')]);
  const [signed, setSigned] = useState(false);
  // The first letter typed replaces a signature that is being corrected.
  const begun = useRef(false);
  const typing = useRef(false);
  const type = (key: string): void => {
    const keep = begun.current;
    begun.current = true;
    setLetters((sofar) => [...(keep ? sofar : []), capital(alphabet.language, key)].slice(0, INITIALS.length));
  };
  const erase = (): void => {
    begun.current = true;
    setLetters((sofar) => sofar.slice(0, -1));
  };
  const sign = (): void => void dispatch({ type: 'sign', id, initials: letters.join('') }).then(() => setSigned(true));

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (signed || event.repeat || isShortcut(event)) return;
      const key = keyOf(alphabet, event.key);
      if (event.key === 'Backspace') erase();
      // Typing moves the focus to Save, where a space between two initials would press it.
      if (event.key === ' ' && typing.current) event.preventDefault();
      if (event.key === 'Tab') typing.current = false;
      if (!key) return;
      type(key);
      typing.current = true;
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
      <Button repeats onClick={erase}>
        {t.erase}
      </Button>
      <Button kind="main" disabled={letters.length === 0} onClick={sign}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog title={t.yourInitials} onClose={onClose} actions={actions} kind="wide">
      <p class="initials" role="status">
        {INITIALS.map((index) => (
          <span key={index}>{letters[index]}</span>
        ))}
      </p>
      <Keyboard rows={keyRows(state, alphabet)} language={alphabet.language} verdicts={{}} onKey={type} />
    </Dialog>
  );
}
