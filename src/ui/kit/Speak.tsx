import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { spokenLanguage } from '../../content/languages';
import { useUi } from '../context';
import { leaveFocus } from '../keys';
import { Icon, IconButton } from './Icon';

/** Apple's joke voices, and its robotic ones of the 1980s and 1990s. Safari lists them among the rest. */
const SILLY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b|eloquence|speech\.synthesis\.voice\.(?!Alex)/;

/** Chrome on Android lists voices that are not installed, and only finds out when it is asked to speak. */
const failed = new Set<string>();
const nameOf = ({ name, lang }: SpeechSynthesisVoice): string => `${name} ${lang}`;
/** These errors say nothing of the voice. */
const PASSING = ['canceled', 'interrupted', 'not-allowed'];

/** The player's region goes first, and then the default. */
function bestVoice(voices: SpeechSynthesisVoice[], language: string): SpeechSynthesisVoice | undefined {
  const regional = ({ lang }: SpeechSynthesisVoice): boolean => navigator.languages.includes(lang.replace('_', '-'));
  const rank = (voice: SpeechSynthesisVoice): number => 2 * Number(regional(voice)) + Number(Boolean(voice.default));
  return voices
    .filter(({ lang, localService }) => localService && spokenLanguage(lang) === spokenLanguage(language))
    .filter((voice) => !failed.has(nameOf(voice)) && !SILLY.test(voice.name) && !SILLY.test(voice.voiceURI))
    .sort((a, b) => rank(b) - rank(a))[0];
}

interface Speaker {
  (word: string): void;
  /** Changes when one voice fails and another takes over. */
  voice: string;
}

/** A browser lists its voices a moment after it is first asked, and never says that it has none. */
const VOICES_MS = 400;
let voicesKnown = false;

/**
 * A way to say a word in the device's own voice. A remote voice would send the word away. It is `false` where there is
 * none, and nothing until that is known.
 */
export function useVoice(language: string): Speaker | false | undefined {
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
  const onerror = ({ error }: SpeechSynthesisErrorEvent): void => {
    if (PASSING.includes(error)) return;
    failed.add(nameOf(voice));
    setVoices([...voices]);
  };
  const speak = (word: string): void => {
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.9, onerror }),
    );
  };
  return Object.assign(speak, { voice: nameOf(voice) });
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
