import { languageOf } from '../../content/language-tags';
import { packKeyboardOf } from '../../content/languages';
import { type Alphabet, alphabetOf, keyOf, type LetterTable, lower, withKeys } from '../../core/alphabet';
import type { Entry } from '../../core/deck';
import { hasKeyboard, KEYBOARD_LANGUAGES, keyboardOf, lettersOf } from '../keyboards';
import type { Playable } from '../options';
import { best, nearestKeyboard, suits } from './language';
import { LETTER } from './word';

const PHONE = { rows: 6, keysInRow: 12 };

/**
 * The keyboard for some words: that of their language, with keys added for foreign letters. Given its own
 * `language` back it comes out the same, which is why a saved list or a link need not carry it.
 */
export function alphabetForWords(
  words: string[],
  language?: string,
  strict = false,
  foldsForeign = false,
  borrowsKeys = false,
): Alphabet {
  const asked = languageOf(language ?? '') ?? 'und';
  const folding = foldsForeign && !strict;
  const own = borrowsKeys ? undefined : packKeyboardOf(asked);
  const [name, table] = own && suits(own, words) ? [asked, own] : generalKeyboard(asked, words, folding);
  if (name !== asked && !borrowsKeys && packKeyboardOf(name))
    return alphabetForWords(words, name, strict, foldsForeign);
  const usual = alphabetOf(name, table, strict);
  const alphabet = folding ? withPlainKeys(usual, keyless(usual, words)) : usual;
  const foreign = keyless(alphabet, words).map((character) => lower(name, character));
  return foreign.length > 0 ? widened(alphabet, [...new Set(foreign)], strict) : alphabet;
}

function generalKeyboard(asked: string, words: string[], folding: boolean): [language: string, table: LetterTable] {
  // A language without a table, such as Latin, keeps its name and borrows A to Z or the nearest keyboard.
  const borrows = asked !== 'und' && !hasKeyboard(asked);
  const wanted = hasKeyboard(asked) ? asked : borrows && folding && 'en';
  const layout = wanted && suits(keyboardOf(wanted), words) ? wanted : nearestKeyboard(words);
  return [borrows ? asked : layout, keyboardOf(hasKeyboard(layout) ? layout : 'en')];
}

/** Every deal asks for its list's keyboard, and working that out reads every word. */
const known = new WeakMap<Entry[], { options: string; alphabet: Alphabet }>();

export function alphabetOfList({ entries, language, strict, foldsForeign, borrowsKeys }: Playable): Alphabet {
  const options = [language, strict, foldsForeign, borrowsKeys].join();
  const held = known.get(entries);
  if (held?.options === options) return held.alphabet;
  const words = entries.map(({ word }) => word);
  const alphabet = alphabetForWords(words, language, strict, foldsForeign, borrowsKeys);
  known.set(entries, { options, alphabet });
  return alphabet;
}

/** The words that cannot be won on this keyboard, because a letter of theirs has no key. */
export function unwinnable(alphabet: Alphabet, words: string[]): string[] {
  const missing = new Set(keyless(alphabet, words));
  return missing.size === 0 ? [] : words.filter((word) => [...word].some((letter) => missing.has(letter)));
}

/** The letters of some words that no key opens, commonest first. */
export function keyless(alphabet: Alphabet, words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) for (const character of word) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts]
    .filter(([character]) => LETTER.test(character) && !keyOf(alphabet, character))
    .sort(([a, often], [b, oftener]) => oftener - often || (a < b ? -1 : 1))
    .map(([character]) => character);
}

/** Lets each accented letter that has no key open with its plain one. */
function withPlainKeys(alphabet: Alphabet, letters: string[]): Alphabet {
  const folds = letters.flatMap((character) => {
    const letter = lower(alphabet.language, character);
    const plain = letter.normalize('NFD').charAt(0);
    return !keyOf(alphabet, letter) && alphabet.keys.includes(plain) ? [[letter, plain]] : [];
  });
  return { ...alphabet, folds: { ...alphabet.folds, ...Object.fromEntries(folds) } };
}

function widened(alphabet: Alphabet, foreign: string[], strict: boolean): Alphabet {
  const { company, folds } = companyFor(alphabet, foreign, strict);
  const last = [...(alphabet.rows.at(-1) ?? '')];
  const room = (PHONE.rows - alphabet.rows.length + 1) * PHONE.keysInRow - last.length;
  const wanted = new Set([...foreign, ...company].map((letter) => folds[letter] ?? letter));
  // Sorted, because the order of the keys must not tell which of them are needed.
  const wider = withKeys(alphabet, [...wanted].slice(0, room).sort());
  const added = Object.entries(folds).filter(([letter, key]) => !keyOf(wider, letter) && wider.keys.includes(key));
  // With no room left, an accented letter opens with its plain one.
  return withPlainKeys({ ...wider, folds: { ...wider.folds, ...Object.fromEntries(added) } }, foreign);
}

/** A lone é key would give café away, so a foreign letter brings along the rest of an alphabet that has it. */
function companyFor(
  alphabet: Alphabet,
  foreign: string[],
  strict: boolean,
): { company: string[]; folds: Record<string, string> } {
  const offers = KEYBOARD_LANGUAGES.map(keyboardOf).map((table) => ({
    table,
    letters: [...lettersOf(table)].filter((letter) => !keyOf(alphabet, letter)),
  }));
  const company = new Set<string>();
  const folds: Record<string, string> = {};
  for (const letter of foreign) {
    if (company.has(letter)) continue;
    const having = offers.filter(
      ({ letters }) => letters.includes(letter) && letters.some((l) => !foreign.includes(l)),
    );
    if (having.length === 0) {
      for (const other of neighbours(letter)) if (!keyOf(alphabet, other)) company.add(other);
      continue;
    }
    const { table, letters } = best(
      having,
      (offer) => foreign.filter((needed) => offer.letters.includes(needed)).length - offer.letters.length / 1000,
    );
    for (const other of letters) company.add(other);
    for (const [shape, key] of Object.entries(alphabetOf('und', table, strict).folds)) {
      if (letters.includes(shape) && letters.includes(key) && !folds[key]) folds[shape] = key;
    }
  }
  return { company: [...company], folds };
}

/** Unicode keeps kindred letters together, which serves where no table has the letter. */
function neighbours(letter: string): string[] {
  const first = (letter.codePointAt(0) ?? 0) & ~7;
  return Array.from({ length: 8 }, (_, at) => String.fromCodePoint(first + at)).filter(
    (other) => LETTER.test(other) && other === other.toLowerCase().normalize('NFC'),
  );
}
