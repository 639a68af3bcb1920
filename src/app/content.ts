import starter from 'virtual:starter-words';
import { loaders } from 'virtual:translations';
import type { Locale } from '../content/messages';
import { en, type Messages } from '../content/messages/en';
import { loadedPack, loadPack } from '../content/packs';
import { unpack } from '../content/words';
import type { Modes } from './loader';
import type { Settings } from './settings';
import type { AppState } from './state';

export type Content = Pick<AppState, 'settings' | 'pack' | 'messages'>;

/** A few English words of every category and level. They come with the page, so a first round waits for nothing. */
const STARTER = unpack(starter);

/** The words and messages that the settings call for. A player who `isNew` does not wait for all the English words. */
export async function contentFor(settings: Settings, isNew: boolean, modes: Modes): Promise<Content> {
  const { language, locale } = settings;
  const [pack, messages] = await Promise.all([
    isNew && language === 'en' ? (loadedPack('en') ?? STARTER) : loadPack(language),
    messagesIn(locale, modes),
  ]);
  return { settings, pack, messages };
}

/** The same settings in the languages that are at hand: those `held`, or else English, which came with the page. */
export function contentAtHand(settings: Settings, modes: Modes, held?: Content): Promise<Content> {
  const { language = 'en', locale = 'en' } = held?.settings ?? {};
  return contentFor({ ...settings, language, locale }, true, modes);
}

/** Kept so that the page is not given new messages at every read. */
const english = new WeakMap<Modes['features'], Messages>();

/** English comes piece by piece with the code that uses it. Any other language comes whole, in one file. */
async function messagesIn(locale: Locale, { cards, features }: Modes): Promise<Messages> {
  if (locale !== 'en') return (await loaders[locale]()).default;
  const pieces = [...cards, ...Object.values(features)].map((piece) => piece.english);
  const messages = english.get(features) ?? Object.assign({ ...en }, ...pieces);
  english.set(features, messages);
  return messages;
}
