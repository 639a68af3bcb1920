import type { Language } from './languages';

const SCHEDULES = import.meta.glob<string>('../../assets/daily/*.txt', { query: '?raw', import: 'default' });

export async function dailyEntry(
  language: Language,
  day: number,
): Promise<{ word: string; clue: string; category: string }> {
  const lines = (await SCHEDULES[`../../assets/daily/${language}.txt`]?.())?.match(/.+/g) ?? [];
  const [word, clue = '', category = ''] = lines[placeIn(lines.length, day)]?.split('\t') ?? [];
  if (!word) throw new RangeError(`There is no daily schedule for ${language}`);
  return { word, clue, category };
}

/** The schedule wraps round, in both directions. */
export function placeIn(length: number, day: number): number {
  return ((day % length) + length) % length;
}
