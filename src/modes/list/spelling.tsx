import './spelling.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capital } from '../../core/alphabet';
import { useUi } from '../../ui/context';
import { PromptButton, useVoice } from '../../ui/kit/Speak';
import type { ListMessages } from './messages/en';
import type { ListGame } from './mode';
import { compared } from './rules';

/** Says the word as often as wanted. With no voice, a word to be spelt is shown until it is covered or begun. */
export function WordPrompt({ game }: { game: ListGame }): JSX.Element | null {
  const { state, t, dispatch } = useUi<ListMessages>();
  const { word, alphabet } = game.round;
  const speak = useVoice(alphabet.language);
  const [covered, setCovered] = useState(false);
  const begun = Boolean(state.draft?.length);
  useEffect(() => void (begun && setCovered(true)), [begun]);
  useEffect(() => void (speak && game.spell && !state.settings.muted && speak(word)), [Boolean(speak)]);
  if (speak) return <PromptButton icon="ear" label={t.hearWord} onClick={() => speak(word)} />;
  if (speak === undefined || !game.spell) return null;
  // Looking again starts the word again, or it could be copied out letter by letter.
  const look = (): unknown => dispatch({ type: 'draft', edit: 'start' }).then(() => setCovered(false));
  const hidden = covered || begun;
  return (
    <>
      {!hidden && (
        <b class="model" lang={alphabet.language} translate={false} dir="auto">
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

/** What was typed, with the right letter under each wrong one. */
export function Comparison({ game: { round } }: { game: ListGame }): JSX.Element | null {
  const { t } = useUi<ListMessages>();
  const letters = compared(round);
  if (!letters) return null;
  const { language, rightToLeft } = round.alphabet;
  return (
    <ol class="comparison" aria-label={t.yourSpelling} dir={rightToLeft ? 'rtl' : 'ltr'}>
      {letters.map(({ answer, typed, right }, index) => (
        <li key={index} class={answer === ' ' ? 'gap' : right ? undefined : 'wrong'}>
          {!right && (
            <del lang={language} translate={false}>
              {capital(language, typed)}
            </del>
          )}
          {!right && <span class="unseen">{t.shouldBe}</span>}
          <span lang={language} translate={false}>
            {capital(language, answer)}
          </span>
        </li>
      ))}
    </ol>
  );
}
