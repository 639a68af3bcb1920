import { loaders } from 'virtual:glossaries';
import { spells } from '../core/alphabet';
import type { Game } from '../core/game';
import type { Language } from './languages';
import type { Locale } from './messages';
import { loadPack } from './packs';
import type { ShippedWord } from './words';

export interface Glossary {
  /** By concept. */
  names: Record<string, string>;
  /** By flag. */
  regions: Record<string, string>;
  /** Says that the word is much the same in the reader's language. */
  alike: string;
}

export type Told = Pick<Game, 'clue' | 'meaning' | 'written' | 'emoji'>;

/**
 * What a player who reads `locale` is told about a shipped word. A clue that starts with an emoji has that picture drawn
 * in the scene. It does where there is no written clue, for a learner, and when `pictured` asks for it.
 */
export async function explain(entry: ShippedWord, language: Language, locale: Locale, pictured = false): Promise<Told> {
  const { word, emoji, concept, article } = entry;
  const text = entry.clue === emoji ? '' : entry.clue;
  const learning = language !== locale;
  const glossary = concept && (learning || !text) ? (await loaders[locale]()).default : undefined;
  const name = learning ? glossary?.names[concept] : undefined;
  const region = glossary?.regions[concept];
  // A translation that spells the answer (koala, léopard) is kept for the end, and a country's always would.
  const safeName = name && !region && !spells(name, word) ? name : undefined;
  const inHerLanguage =
    safeName ?? (name && !region && !emoji && (await riddleFor(entry, locale, String(glossary?.alike))));
  const hint = [inHerLanguage, text || region].filter(Boolean).join(' · ');
  return {
    clue: [(pictured || learning || !text) && emoji, hint].filter(Boolean).join(' '),
    meaning: (name && !(spells(name, word) && spells(word, name)) && name) || text || region,
    written: article ? `${article}${article.endsWith('’') ? '' : ' '}${word}` : undefined,
    emoji: emoji || undefined,
  };
}

/** For a word with neither a picture nor a translation that may be shown: the clue that it has in the reader's language. */
async function riddleFor({ word, concept }: ShippedWord, locale: Locale, otherwise: string): Promise<string> {
  const riddle = (await loadPack(locale)).find((entry) => entry.concept === concept)?.clue;
  return riddle && !spells(riddle, word) ? riddle : otherwise;
}
