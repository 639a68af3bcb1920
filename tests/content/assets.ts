import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS } from '../../scripts/words/files';
import { alphabetFor, type Language } from '../../src/content/languages';
import { characters, keyOf } from '../../src/core/alphabet';

export const asset = (path: string) => readFileSync(join(ASSETS, path), 'utf8');

export const lines = (path: string) => asset(path).trimEnd().split('\n');

/** An English category as a teacher's list would have it. */
export const wordsAndClues = (category: string) => asset(`words/en/${category}.txt`).replace(/\t\d$/gm, '');

export function repeats(words: string[], language: Language) {
  const lower = words.map((word) => word.toLocaleLowerCase(language));
  return lower.filter((word, index) => lower.indexOf(word) !== index);
}

/** The letters that no key opens, with accents folded or strict. */
export function keyless(words: string[], language: Language) {
  const letters = [...new Set(words.flatMap(characters))].filter((character) => /\p{L}/u.test(character));
  const alphabets = [alphabetFor(language), alphabetFor(language, true)];
  return letters.filter((letter) => alphabets.some((alphabet) => !keyOf(alphabet, letter)));
}
