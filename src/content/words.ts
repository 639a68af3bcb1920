import { draw, type Entry, LEVELS, type Level } from '../core/deck';
import type { Random } from '../core/random';
import { CODER_WORDS } from '../core/rules';

/** What is known of a shipped word. Where a field does not apply, it is empty. */
export interface ShippedWord extends Entry {
  /** A written clue, or an emoji where the word's picture is its clue. */
  clue: string;
  category: string;
  /** Names its picture. */
  emoji: string;
  /** What it is a translation of: a row of `assets/concepts.txt` or of `assets/meanings`, or a country's flag. */
  concept: string;
  article: string;
  /** It is one of the First words. */
  inFirstWords: boolean;
}

export interface PackEntry extends ShippedWord {
  level: Level;
}

/** Every shipped word of one language. */
export type Pack = PackEntry[];

/** A pack as it travels: for each category, one text per level, with a word on each line and tabs between its fields. */
export type Packed = Record<string, string[]>;

export function packedLine({ word, clue, emoji, concept, article, inFirstWords }: ShippedWord): string {
  return [word, clue, emoji, concept, article, inFirstWords ? '1' : ''].join('\t').trimEnd();
}

export function unpack(packed: Packed): Pack {
  return Object.entries(packed).flatMap(([category, texts]) =>
    LEVELS.flatMap((level, index) =>
      (texts[index]?.match(/.+/g) ?? []).map((line) => {
        const [word = '', clue = '', emoji = '', concept = '', article = '', first] = line.split('\t');
        return { word, clue, emoji, concept, article, inFirstWords: Boolean(first), category, level };
      }),
    ),
  );
}

export function categoriesOf(pack: Pack): string[] {
  return [...new Set(pack.map((entry) => entry.category))];
}

/** A new player may be a child, to whom these would mean nothing. Among All words, only Hard has them. */
export const GROWN_UP = ['books', 'cinema', 'cities', 'history', 'sayings', 'science'];

/** The entries of one category. `all` and `coder` (the four words of that rule set) are categories too. */
export function inCategory(pack: Pack, category: string): Pack {
  if (category === 'all') return pack.filter((entry) => entry.category !== 'programming');
  if (category !== 'coder') return pack.filter((entry) => entry.category === category);
  return pack.filter((entry) => entry.category === 'programming' && CODER_WORDS.includes(entry.word.toLowerCase()));
}

/** The words of a category that a level deals. Every colour is too familiar for Hard, so there Medium's stand in. */
export function atLevel(pack: Pack, category: string, level: Level): Pack {
  const forChildren = category === 'all' && level !== 'hard';
  const words = inCategory(pack, category).filter((entry) => !(forChildren && GROWN_UP.includes(entry.category)));
  const at = (...levels: Level[]): Pack => words.filter((entry) => levels.includes(entry.level));
  return [at(level), at(level, 'medium')].find(({ length }) => length >= FEWEST_AT_A_LEVEL) ?? words;
}

/** The words that have a picture, or all of them where hardly any has. */
export function withPictures(words: Pack): Pack {
  const pictured = words.filter(({ emoji }) => emoji);
  return pictured.length >= FEWEST_AT_A_LEVEL ? pictured : words;
}

/** The words that can be explained in another language, or all of them where hardly any can, as with titles of films. */
export function withMeanings(words: Pack): Pack {
  const translated = words.filter(({ concept }) => concept);
  return translated.length >= FEWEST_AT_A_LEVEL ? translated : words;
}

const FEWEST_AT_A_LEVEL = 4;
const DEALS_BETWEEN_COUNTRIES = 9;

/** Draws as `draw` does. Among other words, at most one deal in ten is a country, however many of them there are. */
export function drawShipped(words: Pack, seen: string[], random: Random): { entry: PackEntry; seen: string[] } {
  const countries = inCategory(words, 'countries');
  const others = words.filter(({ category }) => category !== 'countries');
  if (countries.length === 0 || others.length === 0) return draw(words, seen, random);
  const latest = seen.slice(-DEALS_BETWEEN_COUNTRIES);
  const due = latest.length === DEALS_BETWEEN_COUNTRIES && !countries.some(({ word }) => latest.includes(word));
  return draw(due && random() < countries.length / words.length ? countries : others, seen, random);
}
