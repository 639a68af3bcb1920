import { loadMessages } from '../content/messages';
import { loadPack } from '../content/packs';
import type { Settings } from './settings';
import type { AppState } from './state';

export type Content = Pick<AppState, 'settings' | 'pack' | 'messages'>;

/** The words and messages that the settings call for, loading only those that are not `held`. */
export async function contentFor(settings: Settings, held?: Content): Promise<Content> {
  const { language, locale } = settings;
  const [pack, messages] = await Promise.all([
    held?.settings.language === language ? held.pack : loadPack(language),
    held?.settings.locale === locale ? held.messages : loadMessages(locale),
  ]);
  return { settings, pack, messages };
}

/** The same settings in the languages that are at hand: those `held`, or else English, which came with the page. */
export function contentAtHand(settings: Settings, held?: Content): Promise<Content> {
  const { language = 'en', locale = 'en' } = held?.settings ?? {};
  return contentFor({ ...settings, language, locale }, held);
}
