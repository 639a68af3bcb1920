import type { Language } from '../../src/content/languages';
import { tidy } from '../../src/core/alphabet';
import { dataLines, languageWords, packageJson } from './files';

export interface Named {
  word: string;
  emoji: string;
}

interface Annotation {
  /** Search keywords. */
  default: string[];
  /** The one name that a screen reader speaks. */
  tts: [string];
}

type Annotations = { annotations: { annotations: Record<string, Annotation> } };

const ONE_WORD = /^\p{L}[\p{L}’-]+\p{L}$/u;

/** Evens out a CLDR name: no aside in brackets, no spaced dash, and an apostrophe that is not classed as a letter. */
export function plainName(name: string): string {
  return tidy(name)
    .replace(/ ?\(.*\)/, '')
    .replace(/ [-–—] /, '-')
    .replace(/[ʼ']/g, '’');
}

export function emojiByCategory(): Map<string, string[]> {
  const categories = new Map<string, string[]>();
  for (const line of dataLines('categories.txt')) {
    const [category = '', ...emoji] = line.split(' ');
    categories.set(category, [...(categories.get(category) ?? []), ...emoji]);
  }
  return categories;
}

/** Names each emoji by CLDR's name for it, or by the word that `data/names` picks instead. */
export function named(emoji: string[], language: Language): Named[] {
  const edits = languageWords('names', language).filter((edit) => edit.includes('='));
  const picks = new Map(edits.map((edit) => edit.replaceAll('_', ' ').split('=') as [string, string]));
  return emoji.map((symbol) => ({ word: nameOf(annotation(symbol, language), picks.get(symbol)), emoji: symbol }));
}

/** The names that are fair to guess: single words of three letters or more that `data/names` does not leave out. */
export function nouns(emoji: string[], language: Language): Named[] {
  const excluded = new Set(languageWords('names', language));
  return named(emoji, language).filter((entry) => ONE_WORD.test(entry.word) && !excluded.has(entry.emoji));
}

function annotation(emoji: string, language: Language): Annotation {
  const file = packageJson<Annotations>(`cldr-annotations-full/annotations/${language}/annotations.json`);
  // CLDR's keys lack the selector that asks for a colour picture.
  const found = file.annotations.annotations[emoji.replaceAll('\uFE0F', '')];
  if (!found) throw new Error(`CLDR has no name for ${emoji} in ${language}`);
  return found;
}

/** A pick must be CLDR's own wording, so that every spelling has been through its translators. */
function nameOf({ default: keywords, tts: [name] }: Annotation, pick: string | undefined): string {
  if (pick === undefined) return plainName(name);
  const offered = ` ${[name, ...keywords].map(plainName).join(' ').replaceAll(',', '')} `;
  if (!offered.includes(` ${pick} `)) throw new Error(`CLDR does not offer "${pick}" for "${name}":${offered}`);
  return pick;
}
