import type { Language } from './languages';
import type { Locale } from './messages';
import { loadWholeEnglish } from './packs';

interface Glossary {
  /** By emoji. */
  names: Record<string, string>;
  /** By flag. */
  regions: Record<string, string>;
}

const GLOSSARIES = import.meta.glob<Glossary>('../../assets/glossary/??.json', { import: 'default' });

/** The clue for a shipped word, and the meaning told after the round, for a player who reads `locale`. */
export async function explain(
  entry: { word: string; clue: string; category: string },
  language: Language,
  locale: Locale,
): Promise<{ clue: string; meaning: string }> {
  const same = ({ word, category }: typeof entry): boolean => word === entry.word && category === entry.category;
  const written = entry.clue || ((await loadWholeEnglish()).find(same)?.clue ?? '');
  const asWritten = { clue: written, meaning: written };
  if (language === 'en' && locale === 'en') return asWritten;
  const emoji = language === 'en' ? await englishEmoji(`${entry.category}/${entry.word}`) : entry.clue;
  const glossary = await GLOSSARIES[`../../assets/glossary/${locale}.json`]?.();
  if (!emoji || !glossary) return asWritten;
  const region = glossary.regions[emoji];
  const name = language === locale ? undefined : glossary.names[emoji];
  const withEmoji = (text: string | undefined): string => (text ? `${emoji} ${text}` : emoji);
  // A translation that spells the answer (koala, léopard) is kept for the end.
  const safeName = name && !bare(name).includes(bare(entry.word)) ? name : undefined;
  return { clue: withEmoji(region ?? safeName), meaning: withEmoji(name ?? region) };
}

async function englishEmoji(key: string): Promise<string | undefined> {
  const emoji: Record<string, string> = (await import('../../assets/glossary/english-emoji.json')).default;
  return emoji[key];
}

function bare(text: string): string {
  return text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
}
