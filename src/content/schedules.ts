import { loaders } from 'virtual:schedules';
import type { Language } from './languages';
import { loadPack } from './packs';
import type { ShippedWord } from './words';

/** A schedule fixes the word. What is told about it comes from today's pack, or from the schedule if it has left the pack. */
export async function dailyEntry(language: Language, day: number): Promise<ShippedWord> {
  const lines = (await loaders[language]()).default.match(/.+/g) ?? [];
  const [word, clue = '', category = ''] = lines[indexIn(lines.length, day)]?.split('\t') ?? [];
  if (!word) throw new RangeError(`There is no daily schedule for ${language}`);
  const shipped = (await loadPack(language)).find((entry) => entry.word === word);
  return (
    shipped ?? {
      word,
      clue,
      category,
      emoji: language === 'en' ? '' : clue,
      concept: '',
      article: '',
      inFirstWords: false,
    }
  );
}

/** The schedule wraps round, in both directions. */
export function indexIn(length: number, day: number): number {
  return ((day % length) + length) % length;
}
