import { hashOf, hex } from './hash';
import { pick, type Random } from './random';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** These categories are played whole, whatever the level. */
export const UNRATED = ['coder'];

export interface Entry {
  word: string;
  clue?: string;
  /** Grammar that belongs to the word, such as its plural. It is not guessed, and is shown after the round. */
  note?: string;
}

/** Tells an entry from the others of its list, in which `bark (n.)` and `bark (v.)` are two. */
export function idOf({ word, note }: Entry): string {
  return note ? `${word}\t${note}` : word;
}

export function byId(entries: Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [idOf(entry), entry]));
}

/** Names a list's words in their order, where there is no room for the words themselves. */
export function editionOf(entries: Entry[]): string {
  return hex(hashOf(entries.map(idOf).join('\n')));
}

/**
 * Draws an entry whose id is not in `seen`. When all are, they are forgotten and the pack starts again,
 * though never with the word just played. Words of other packs stay in `seen`, so packs may overlap.
 */
export function draw<T extends Entry>(
  pack: readonly T[],
  seen: string[],
  random: Random,
): { entry: T; seen: string[] } {
  const played = new Set(seen);
  const fresh = pack.filter((entry) => !played.has(idOf(entry)));
  if (fresh.length > 0) {
    const entry = pick(fresh, random);
    return { entry, seen: [...seen, idOf(entry)] };
  }
  const words = new Set(pack.map(idOf));
  const latest = seen.findLast((word) => words.has(word));
  const others = pack.filter((entry) => idOf(entry) !== latest);
  const entry = pick(others.length > 0 ? others : pack, random);
  return { entry, seen: [...seen.filter((word) => !words.has(word)), idOf(entry)] };
}
