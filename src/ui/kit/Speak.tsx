import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { spokenLanguage } from '../../content/languages';
import { useUi } from '../context';
import { leaveFocus } from '../keys';
import { Icon, IconButton } from './Icon';

/** Apple's novelty voices come first in its list, so the default and the player's region go before that order. */
function bestVoice(voices: SpeechSynthesisVoice[], language: string): SpeechSynthesisVoice | undefined {
  const regional = ({ lang }: SpeechSynthesisVoice): boolean => navigator.languages.includes(lang.replace('_', '-'));
  const rank = (voice: SpeechSynthesisVoice): number => 2 * Number(regional(voice)) + Number(Boolean(voice.default));
  return voices
    .filter(({ lang, localService }) => localService && spokenLanguage(lang) === spokenLanguage(language))
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** A browser lists its voices a moment after it is first asked, and never says that it has none. */
const VOICES_MS = 400;
let voicesKnown = false;

/**
 * A way to say a word in the device's own voice. A remote voice would send the word away. It is `false` where there is
 * none, and nothing until that is known.
 */
export function useVoice(language: string): ((word: string) => void) | false | undefined {
  const speech: SpeechSynthesis | undefined = window.speechSynthesis;
  const [voices, setVoices] = useState(() => speech?.getVoices() ?? []);
  useEffect(() => {
    const find = (): void => {
      voicesKnown = true;
      setVoices([...(speech?.getVoices() ?? [])]);
    };
    const timer = voicesKnown ? undefined : setTimeout(find, VOICES_MS);
    speech?.addEventListener?.('voiceschanged', find);
    return () => {
      clearTimeout(timer);
      speech?.removeEventListener?.('voiceschanged', find);
    };
  }, []);
  const voice = bestVoice(voices, language);
  if (!voice) return voicesKnown || voices.length > 0 ? false : undefined;
  return (word) => {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.9 }));
  };
}

export function Speak({ word, language }: { word: string; language: string }): JSX.Element | null {
  const { t } = useUi();
  const speak = useVoice(language);
  return speak ? <IconButton icon="ear" label={t.speak} onClick={() => speak(word)} /> : null;
}

/** Stands beside the clue, to hear or see the word. Hearing it twice does no harm, so a double tap may repeat that. */
export function PromptButton(props: { icon: 'ear' | 'eye'; label: string; onClick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="pill prompt"
      data-repeats={props.icon === 'ear' || undefined}
      onClick={props.onClick}
      onMouseDown={leaveFocus}
    >
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}
