import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { languageOf } from '../../content/language-tags';
import { useUi } from '../context';
import { IconButton } from './Icon';

/** Says the word, where the device has a voice of its own. A remote voice would send the word away. */
export function Speak({ word, language }: { word: string; language: string }): JSX.Element | null {
  const { t } = useUi();
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    const speech: SpeechSynthesis | undefined = window.speechSynthesis;
    const find = (): void =>
      setVoice(speech?.getVoices().find(({ lang, localService }) => localService && languageOf(lang) === language));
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
