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

export type Told = Pick<Game, 'clue' | 'meaning' | 'riddle' | 'written' | 'emoji'>;

/**
 * What a player who reads `locale` is told about a shipped word. A learner's clue is in her own language, and the word's
 * own riddle waits until the round is over. A clue that starts with an emoji has that picture drawn in the scene. It does
 * where there is no written clue, for a learner, and when `pictured` asks for it.
 */
export async function explain(entry: ShippedWord, language: Language, locale: Locale, pictured = false): Promise<Told> {
  const { word, emoji, concept, article } = entry;
  const riddle = entry.clue === emoji ? '' : entry.clue;
  const learning = language !== locale;
  const glossary = concept && (learning || !riddle) ? (await loaders[locale]()).default : undefined;
  const name = learning ? glossary?.names[concept] : undefined;
  // A country's name would give it away in any language.
  const region = glossary?.regions[concept];
  const spoils = name && !region && spells(name, word);
  const inHerLanguage = spoils ? await riddleFor(entry, locale, String(glossary?.alike)) : (region ?? name);
  const meaning = (name && !(spells(name, word) && spells(word, name)) && name) || inHerLanguage || riddle;
  return {
    clue: [(pictured || learning || !riddle) && emoji, inHerLanguage ?? riddle].filter(Boolean).join(' '),
    meaning,
    riddle: riddle && riddle !== meaning ? riddle : undefined,
    written: article ? `${article}${article.endsWith('’') ? '' : ' '}${word}` : undefined,
    emoji: emoji || undefined,
  };
}

/** For a word whose translation spells it (koala, léopard): the clue that it has in the reader's language. */
async function riddleFor({ word, concept }: ShippedWord, locale: Locale, otherwise: string): Promise<string> {
  const { clue, emoji } = (await loadPack(locale)).find((entry) => entry.concept === concept) ?? {};
  return clue && clue !== emoji && !spells(clue, word) ? clue : otherwise;
}
