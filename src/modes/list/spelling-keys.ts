import { type Alphabet, withKeys } from '../../core/alphabet';
import type { Entry } from '../../core/deck';
import { plainSpelling, UNHEARD } from '../../homework/spelling';
import { alphabetOfList } from '../../lists/entries/alphabet';
import type { Playable } from '../../lists/options';

/** Always there, so that they tell nothing of a word. */
export const BETWEEN_LETTERS = '’ -';
const MOST_ADDED = 8;
/** These are typed through an input method, or with marks that have no key of their own. */
const COMPOSED = /[\p{M}\p{sc=Hang}\p{sc=Hira}\p{sc=Kana}\p{sc=Ethi}]/u;

/** Every deal asks, and working it out reads every word. */
const known = new WeakMap<Entry[], string[]>();

/**
 * The rows of keys that type all of a list's words, so that a phone's own keyboard suggests nothing. There are none where
 * its script needs that keyboard.
 */
export function keysToSpell(list: Playable): string[] {
  const rows = known.get(list.entries) ?? rowsFor(list, alphabetOfList(list));
  known.set(list.entries, rows);
  return rows;
}

function rowsFor({ entries, language }: Playable, alphabet: Alphabet): string[] {
  const text = plainSpelling(entries.map(({ word }) => word).join(' '), language).replace(UNHEARD, '');
  const added = [...new Set(text)].filter((character) => !(alphabet.keys + BETWEEN_LETTERS).includes(character));
  return COMPOSED.test(text) || added.length > MOST_ADDED ? [] : withKeys(alphabet, added.sort()).rows;
}
