import './spelling.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { characters } from '../../core/alphabet';
import { LONGEST_SPELLING } from '../../homework/spelling';
import { useUi } from '../../ui/context';
import { isShortcut, leaveFocus } from '../../ui/keys';
import { noAutocorrect } from '../../ui/kit/InputMethod';
import { Keyboard } from '../../ui/kit/Keyboard';
import { PromptButton, useVoice } from '../../ui/kit/Speak';
import { Tool } from '../../ui/kit/Tool';
import type { RoadMessages } from '../shared/messages/en';
import type { ListMessages } from './messages/en';
import type { ListGame } from './mode';
import { BETWEEN_LETTERS } from './spelling-keys';

/** Says the word as often as wanted. With no voice, or none that he can hear, a word to spell is shown until it is covered or begun. */
export function WordPrompt({ game }: { game: ListGame }): JSX.Element | null {
  const { state, t, dispatch } = useUi<ListMessages>();
  const { word, alphabet } = game.round;
  const speak = useVoice(alphabet.language);
  const [covered, setCovered] = useState(false);
  const begun = Boolean(state.draft?.length);
  const show = (): unknown => dispatch({ type: 'own-move', move: { type: 'show' } });
  // Looking again starts the word again, or it could be copied out letter by letter.
  const look = (): unknown =>
    dispatch({ type: 'draft', edit: 'start' })
      .then(show)
      .then(() => setCovered(false));
  useEffect(() => void (begun && setCovered(true)), [begun]);
  useEffect(() => {
    if (game.spell && !game.shown && speak && !state.settings.muted) speak(word);
    if (game.spell && speak === false) show();
  }, [speak ? speak.voice : speak]);
  if (!game.shown) {
    if (!speak) return null;
    return (
      <>
        <PromptButton icon="ear" label={t.hearWord} onClick={() => speak(word)} />
        {game.spell && (
          <button type="button" class="link" onClick={look} onMouseDown={leaveFocus}>
            {t.cannotHear}
          </button>
        )}
      </>
    );
  }
  const hidden = covered || begun;
  return (
    <>
      {!hidden && (
        <b class="model" role="status" lang={alphabet.language} translate={false} dir="auto">
          {word}
        </b>
      )}
      <PromptButton
        icon="eye"
        label={hidden ? t.lookAgain : t.coverWord}
        onClick={hidden ? look : () => setCovered(true)}
      />
    </>
  );
}

/** A field for the whole word. The draft follows it, so that a reload keeps what was typed. */
export function Typing({ game, onGiveUp }: { game: ListGame; onGiveUp(): void }): JSX.Element {
  const { state, t, dispatch } = useUi<ListMessages & RoadMessages>();
  const { word, alphabet, article = 0 } = game.round;
  const { keys = [] } = game;
  const field = useRef<HTMLInputElement | null>(null);
  // Until the word has been given there is nothing to spell, and showing it would empty the field.
  const given = Boolean(useVoice(alphabet.language) || game.shown);
  const draft = state.draft?.join('') ?? '';
  const typed = (): string => field.current?.value ?? '';
  const keep = (): unknown => dispatch({ type: 'draft', edit: 'start', letters: [...typed()] });
  const change = (text: string): void => {
    if (field.current && given) field.current.value = text.slice(0, LONGEST_SPELLING);
    keep();
  };
  const check = (event?: Event): void => {
    event?.preventDefault();
    void dispatch({ type: 'own-move', move: { type: 'spell', text: typed() } });
  };
  // Writing to a field would break off an input method, so it follows the draft only at the start and when that is emptied.
  useLayoutEffect(() => {
    if (field.current && (!draft || !field.current.value)) field.current.value = draft;
  }, [!draft]);
  // What is typed goes to the field wherever the focus is.
  useLayoutEffect(() => {
    const redirect = (event: KeyboardEvent): void => {
      const onButton = event.target instanceof Element && event.target.closest('button');
      const types =
        /^(.|Backspace|Enter|Dead|Process)$/u.test(event.key) && !(onButton && /^( |Enter)$/.test(event.key));
      if (event.key === 'Escape' && !event.isComposing && !document.querySelector('dialog[open]'))
        void dispatch({ type: 'menu' });
      if (!types || event.target === field.current || isShortcut(event) || document.querySelector('dialog[open]'))
        return;
      event.stopPropagation();
      field.current?.focus();
    };
    addEventListener('keydown', redirect, true);
    return () => removeEventListener('keydown', redirect, true);
  }, []);
  return (
    <>
      <form
        class="spelling"
        dir={alphabet.rightToLeft ? 'rtl' : 'ltr'}
        lang={alphabet.language}
        translate={false}
        onSubmit={check}
      >
        {article > 0 && <span>{word.slice(0, article)}</span>}
        <input
          ref={(input) => {
            field.current = input;
            noAutocorrect(input);
          }}
          type="text"
          data-main
          aria-label={t.yourSpelling}
          placeholder={t.yourSpelling}
          readOnly={!given}
          inputMode={keys.length > 0 ? 'none' : undefined}
          enterkeyhint="done"
          maxLength={LONGEST_SPELLING}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          {...{ writingsuggestions: 'false', 'data-gramm': 'false' }}
          onInput={keep}
        />
      </form>
      {keys.length > 0 && (
        <Keyboard
          rows={[...keys, BETWEEN_LETTERS]}
          language={alphabet.language}
          verdicts={{}}
          smallLetters
          names={{ ' ': t.space, '’': t.apostrophe, '-': t.hyphen }}
          onKey={(key) => change(typed() + key)}
        />
      )}
      <div class="tools">
        <Tool icon="flag" label={t.giveUp} does={onGiveUp} />
        <Tool icon="erase" label={t.erase} repeats does={() => change(characters(typed()).slice(0, -1).join(''))} />
        <Tool icon="check" label={t.check} main dim={!draft} does={() => check()} />
      </div>
    </>
  );
}
