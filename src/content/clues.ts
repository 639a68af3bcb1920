import { loaders } from 'virtual:glossaries';
import type { Game } from '../core/game';
import type { Language } from './languages';
import type { Locale } from './messages';
import type { ShippedWord } from './words';

export interface Glossary {
  /** By concept. */
  names: Record<string, string>;
  /** By flag. */
  regions: Record<string, string>;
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
  const safeName = name && !region && !spellsAlike(name, word) ? name : undefined;
  const hint = [safeName, text || region].filter(Boolean).join(' · ');
  return {
    clue: [(pictured || learning || !text) && emoji, hint].filter(Boolean).join(' '),
    meaning: (name && lettersOnly(name) !== lettersOnly(word) && name) || text || region,
    written: article ? `${article}${article.endsWith('’') ? '' : ' '}${word}` : undefined,
    emoji: emoji || undefined,
  };
}

function spellsAlike(name: string, word: string): boolean {
  return lettersOnly(name).includes(lettersOnly(word));
}

function lettersOnly(text: string): string {
  return text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
}
