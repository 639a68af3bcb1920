import { LOCALES } from '../../src/content/messages';
import { countries, regions } from './countries';
import { readEntries } from './entries';
import { dataLines, type Files } from './files';
import { emojiByCategory, named } from './nouns';

const NO_EMOJI = '-';

export function glossaryFiles(): Files {
  const things = [...emojiByCategory().values()].flat();
  const english = englishEmoji(things);
  const flags = new Set(countries('en').map(({ emoji }) => emoji));
  const used = [...new Set([...things, ...Object.values(english)])].filter((emoji) => !flags.has(emoji));
  const glossaries = LOCALES.map((language) => {
    const entries = [...named(used, language), ...countries(language)];
    const names = Object.fromEntries(entries.map(({ emoji, word }) => [emoji, word]));
    return [`glossary/${language}.json`, json({ names, regions: regions(language) })];
  });
  return { ...Object.fromEntries(glossaries), 'glossary/english-emoji.json': json(english) };
}

/** The emoji of each English entry that has one, by `category/word`. */
function englishEmoji(things: string[]): Record<string, string> {
  const names = [...named(things, 'en'), ...countries('en')];
  const byName = new Map(names.map(({ word, emoji }) => [word.toLowerCase(), emoji]));
  const overruled: Record<string, string> = Object.fromEntries(
    dataLines('english-emoji.txt').map((line) => line.split('\t')),
  );
  const pairs = readEntries('en').map(({ word, category }) => {
    const id = `${category}/${word}`;
    return [id, overruled[id] ?? byName.get(word.toLowerCase()) ?? NO_EMOJI];
  });
  return Object.fromEntries(pairs.filter(([, emoji]) => emoji !== NO_EMOJI));
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 1)}\n`;
}
