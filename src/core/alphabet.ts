/** The keys that a round is played with. Plain data, so that a save or a link can carry it. */
export interface Alphabet {
  /** A language code; `und` where the language is unknown. */
  language: string;
  /** Every key, in lower case and alphabetical order, one code point each. */
  keys: string;
  /** The same keys as the language's usual keyboard lays them out. */
  rows: string[];
  /** Letters that have no key of their own, each with the key that opens it. */
  folds: Record<string, string>;
  rightToLeft?: boolean;
}

/** How a language spells. Both maps lead from a key to the letters that it also opens. */
export interface LetterTable {
  keys: string;
  rows: string[];
  /** Under strict accents these get keys of their own. */
  accents?: Record<string, string>;
  /** Other shapes of the same letter, such as final sigma. They always fold. */
  shapes?: Record<string, string>;
  rightToLeft?: boolean;
}

const LONGEST_ROW = 12;
const DOTTED_I = ['tr', 'az'];
/** Unicode has the Korean syllables in runs of one length, a run for each first consonant. */
const HANGUL = { start: 0xac00, run: 588, consonants: 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ' };

export function alphabetOf(language: string, table: LetterTable, strict = false): Alphabet {
  const folding = [table.shapes, strict ? undefined : table.accents].flatMap((map) => Object.entries(map ?? {}));
  const folds = Object.fromEntries(folding.flatMap(([key, letters]) => [...letters].map((letter) => [letter, key])));
  const alphabet = {
    language,
    keys: table.keys,
    rows: table.rows,
    folds,
    ...(table.rightToLeft && { rightToLeft: true }),
  };
  return strict ? withKeys(alphabet, [...Object.values(table.accents ?? {}).join('')]) : alphabet;
}

/** Adds keys at the end. Spare room in the last row is used up first, because height is scarce on a phone. */
export function withKeys(alphabet: Alphabet, extra: string[]): Alphabet {
  const last = [...(alphabet.rows.at(-1) ?? ''), ...extra];
  const rows = [...alphabet.rows.slice(0, -1), ...evenRows(last, LONGEST_ROW)];
  return { ...alphabet, keys: alphabet.keys + extra.join(''), rows };
}

/** The keys in alphabetical order, in as many rows as the usual keyboard has. */
export function alphabeticalRows(alphabet: Alphabet): string[] {
  const keys = [...alphabet.keys];
  return evenRows(keys, Math.ceil(keys.length / alphabet.rows.length));
}

export function evenRows(keys: string[], longest: number): string[] {
  const count = Math.ceil(keys.length / longest);
  const width = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * width, (row + 1) * width).join(''));
}

/** Composes accents. That takes quadratic time in a run of marks, so a run is cut where Unicode allows: after 30. */
export function composed(text: string): string {
  if (!/[\u0300-\uffff]/.test(text)) return text;
  return text.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize('NFC');
}

/** Composes accents, drops what cannot be seen (soft hyphens, zero-width marks, fillers) and evens out spaces. */
export function tidy(text: string): string {
  return composed(text.replace(/\p{Default_Ignorable_Code_Point}|(?!\s)\p{Cc}/gu, ''))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Parts a word into what its tiles hold. A combining mark stays with the character before it. */
export function characters(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The lower-case letter that a character is built on: without its marks, or for a Korean syllable its first consonant. */
export function lower(language: string, character: string): string {
  const [first = ''] = DOTTED_I.includes(language) ? character.toLocaleLowerCase('tr') : character.toLowerCase();
  const syllable = first.charCodeAt(0) - HANGUL.start;
  return (syllable >= 0 && HANGUL.consonants[Math.floor(syllable / HANGUL.run)]) || first;
}

/** The key that opens a character. One that has none is open from the start, so every word can be won. */
export function keyOf(alphabet: Alphabet, character: string): string | undefined {
  if (characters(character).length !== 1) return undefined;
  const letter = lower(alphabet.language, character);
  const key = alphabet.folds[letter] ?? letter;
  return alphabet.keys.includes(key) ? key : undefined;
}

/** A character as tiles and key caps show it. One whose capital is longer (ß) stays as it is. */
export function capital(language: string, character: string): string {
  // Georgian is read without capitals, and many fonts lack the ones that Unicode gives it.
  if (/\p{Script=Georgian}/u.test(character)) return character;
  const upper = DOTTED_I.includes(language) ? character.toLocaleUpperCase('tr') : character.toUpperCase();
  return upper.length === character.length ? upper : character;
}

/** Whether a text holds a word, whatever the case, the accents and the spaces. */
export function spells(text: string, word: string): boolean {
  const letters = (some: string): string => some.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
  return letters(text).includes(letters(word));
}
