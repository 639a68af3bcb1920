import { type Alphabet, characters, keyOf, lower, tidy } from '../alphabet';

/** A word list, indexed so that the words which fit a round are quick to find and to split. */
export interface Lexicon {
  alphabet: Alphabet;
  /** By shape: a word with `UNOPENED` for each of its letters. */
  shelves: Map<string, Shelf>;
  /** Every key, from the one that the most words have. */
  byFrequency: string[];
}

/** The words of one shape. Spaces, digits and marks belong to the shape, so only letters are indexed. */
export interface Shelf {
  words: string[];
  /** Letters in each word. */
  length: number;
  /** Word after word, each letter's `codeOf`. */
  letters: Uint32Array;
  /** In the same order, the code point of the key that opens each letter. */
  keys: Uint32Array;
  /**
   * For each key that occurs, what guessing it shows of each word: equal numbers for equal replies, and 0 for a miss.
   * Numbers stand in for bit masks, which would limit the length of a phrase and could not tell é from e.
   */
  replies: Map<string, Uint32Array>;
  /** Room to count each reply in. All zero between uses. */
  tally: Uint32Array;
}

/** A character of a word. `key` is absent for those that are open from the start. */
interface Glyph {
  shape: string;
  code: number;
  key: string | undefined;
}

/** No tidy word holds a tab, whereas one may hold an underscore. */
export const UNOPENED = '\t';
const CODE_POINTS = 0x110000;

export function lexiconOf(words: readonly string[], alphabet: Alphabet): Lexicon {
  const glyphOf = glyphReader(alphabet);
  const shapes = new Map<string, Map<string, Glyph[]>>();
  for (const word of words.map(tidy)) {
    const glyphs = characters(word).map(glyphOf);
    const shape = glyphs.map((glyph) => glyph.shape).join('');
    const letters = glyphs.filter((glyph) => glyph.key);
    shapes.set(shape, (shapes.get(shape) ?? new Map()).set(word, letters));
  }
  const shelves = new Map([...shapes].map(([shape, spellings]) => [shape, shelfOf(spellings)]));
  return { alphabet, shelves, byFrequency: byFrequency([...shelves.values()], alphabet) };
}

/** A letter as a player tells it from others: its accent counts and its case does not. */
export function codeOf(alphabet: Alphabet, character: string): number {
  return lower(alphabet.language, character).codePointAt(0) as number;
}

/** Remembers its answers, because a long list repeats a few dozen characters. */
function glyphReader(alphabet: Alphabet): (character: string) => Glyph {
  const known = new Map<string, Glyph>();
  return (character) => {
    let glyph = known.get(character);
    if (!glyph) {
      const key = keyOf(alphabet, character);
      glyph = { shape: key ? UNOPENED : character, code: codeOf(alphabet, character), key };
      known.set(character, glyph);
    }
    return glyph;
  };
}

function shelfOf(spellings: Map<string, Glyph[]>): Shelf {
  const rows = [...spellings.values()];
  const { length } = rows[0] as Glyph[];
  const letters = new Uint32Array(rows.length * length);
  const keys = new Uint32Array(letters.length);
  const replies = new Map<string, Uint32Array>();
  let latest = 0;
  for (let position = 0; position < length; position++) {
    // Two words go on sharing a reply if they shared it so far and have the same letter here.
    const continued = new Map<number, number>();
    rows.forEach((row, word) => {
      const { key, code } = row[position] as Glyph & { key: string };
      letters[word * length + position] = code;
      keys[word * length + position] = key.codePointAt(0) as number;
      if (!replies.has(key)) replies.set(key, new Uint32Array(rows.length));
      const column = replies.get(key) as Uint32Array;
      const path = (column[word] as number) * CODE_POINTS + code;
      if (!continued.has(path)) continued.set(path, ++latest);
      column[word] = continued.get(path) as number;
    });
  }
  return { words: [...spellings.keys()], length, letters, keys, replies, tally: new Uint32Array(latest + 1) };
}

function byFrequency(shelves: Shelf[], alphabet: Alphabet): string[] {
  return [...alphabet.keys]
    .map((key) => {
      let words = 0;
      for (const shelf of shelves) for (const reply of shelf.replies.get(key) ?? []) if (reply) words++;
      return { key, words };
    })
    .sort((a, b) => b.words - a.words)
    .map(({ key }) => key);
}
