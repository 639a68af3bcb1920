import starter from 'virtual:starter-words';
import { loadMessages } from '../content/messages';
import { loadedPack, loadPack } from '../content/packs';
import { unpack } from '../content/words';
import type { Settings } from './settings';
import type { AppState } from './state';

export type Content = Pick<AppState, 'settings' | 'pack' | 'messages'>;

/** A few English words of every category and level. They come with the page, so a first round waits for nothing. */
const STARTER = unpack(starter);

/** The words and messages that the settings call for. A player who `isNew` does not wait for all the English words. */
export async function contentFor(settings: Settings, isNew: boolean): Promise<Content> {
  const { language, locale } = settings;
  const [pack, messages] = await Promise.all([
    isNew && language === 'en' ? (loadedPack('en') ?? STARTER) : loadPack(language),
    loadMessages(locale),
  ]);
  return { settings, pack, messages };
}

/** The same settings in the languages that are at hand: those `held`, or else English, which came with the page. */
export function contentAtHand(settings: Settings, held?: Content): Promise<Content> {
  const { language = 'en', locale = 'en' } = held?.settings ?? {};
  return contentFor({ ...settings, language, locale }, true);
}
