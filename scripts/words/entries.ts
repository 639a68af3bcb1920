import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Language } from '../../src/content/languages';
import type { ShippedWord } from '../../src/content/words';
import { CONCEPTS, conceptOf } from './concepts';
import { ASSETS, dataLines, readRows } from './files';

/** Who knows a word: a child of six, nearly every adult, or a specialist. */
export const FAMILIARITY = { child: 1, adult: 2, specialist: 3 };

export interface SourceEntry extends ShippedWord {
  familiarity: number;
}

/** A first word is one short word, in any language. */
const SHORT = /^\p{L}{3,7}$/u;

/** Names, titles and sayings have no translation that would be a fair clue. */
export const UNTRANSLATED = ['books', 'cinema', 'cities', 'history', 'movies', 'programming', 'sayings'];

let english: SourceEntry[] | undefined;

/** Every word that a language plays, in a fixed order. */
export function readEntries(language: Language): SourceEntry[] {
  english ??= readEnglish();
  if (language === 'en') return english;
  // A thing is taken to be as familiar in any language as it is in English.
  const known = new Map(english.map(({ concept, familiarity }) => [concept, familiarity]));
  const concepts = new Map(CONCEPTS.map((concept) => [concept.id, concept]));
  const things = readRows(`translations/${language}.txt`).flatMap(([id = '', word = '', article = '', clue]) => {
    const concept = concepts.get(id);
    if (!concept) throw new Error(`The ${language} words translate "${id}", which is not in assets/concepts.txt`);
    const { category, emoji } = concept;
    const inFirstWords = concept.inFirstWords && SHORT.test(word);
    const familiarity = inFirstWords ? FAMILIARITY.child : (known.get(id) ?? FAMILIARITY.adult);
    return clue ? [{ word, clue, category, emoji, concept: id, article, inFirstWords, familiarity }] : [];
  });
  const countries = readRows(`countries/${language}.txt`).map(([flag = '', word = '']) => ({
    ...{ word, clue: flag, category: 'countries', emoji: flag, concept: flag, article: '', inFirstWords: false },
    familiarity: known.get(flag) ?? FAMILIARITY.specialist,
  }));
  return [...things, ...countries];
}

export function familiarities(language: Language): (word: string) => number {
  const known = new Map(readEntries(language).map(({ word, familiarity }) => [word, familiarity]));
  return (word) => known.get(word) ?? FAMILIARITY.adult;
}

function readEnglish(): SourceEntry[] {
  const flags = new Map(readRows('countries/en.txt').map(([flag, name]) => [name, flag]));
  const pictures: Record<string, string> = Object.fromEntries(
    dataLines('english-emoji.txt').map((line) => line.split('\t')),
  );
  return readdirSync(join(ASSETS, 'words/en'))
    .sort()
    .flatMap((file) =>
      readRows(`words/en/${file}`).map(([word = '', clue = '', rated]) => {
        const category = basename(file, '.txt');
        const concept = conceptOf(word, category);
        const emoji = pictures[`${category}/${word}`] ?? concept?.emoji ?? flags.get(word) ?? '';
        const inFirstWords = Boolean(concept?.inFirstWords) && SHORT.test(word);
        const familiarity = inFirstWords ? FAMILIARITY.child : Number(rated);
        const id = category === 'countries' ? emoji : (concept?.id ?? (UNTRANSLATED.includes(category) ? '' : word));
        return { word, clue, category, emoji, concept: id, article: '', inFirstWords, familiarity };
      }),
    );
}
