import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { languageOf } from '../../content/language-tags';
import { useUi } from '../context';
import { IconButton } from './Icon';

/** Apple's novelty voices come first in its list, so the default and the player's region go before that order. */
function bestVoice(voices: SpeechSynthesisVoice[], language: string): SpeechSynthesisVoice | undefined {
  const regional = ({ lang }: SpeechSynthesisVoice): boolean => navigator.languages.includes(lang.replace('_', '-'));
  const rank = (voice: SpeechSynthesisVoice): number => 2 * Number(regional(voice)) + Number(Boolean(voice.default));
  return voices
    .filter(({ lang, localService }) => localService && languageOf(lang) === language)
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** Says the word, where the device has a voice of its own. A remote voice would send the word away. */
export function Speak({ word, language }: { word: string; language: string }): JSX.Element | null {
  const { t } = useUi();
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    const speech: SpeechSynthesis | undefined = window.speechSynthesis;
    const find = (): void => setVoice(bestVoice(speech?.getVoices() ?? [], language));
    find();
    speech?.addEventListener?.('voiceschanged', find);
    return () => speech?.removeEventListener?.('voiceschanged', find);
  }, [language]);
  if (!voice) return null;
  const speak = (): void => {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.9 }));
  };
  return <IconButton icon="speech" label={t.speak} onClick={speak} />;
}
