import { type Round, stateOf } from '../round';
import { type View, viewOf } from '../view';
import { codeOf, type Lexicon, type Shelf, UNOPENED } from './lexicon';

/** Words that a player cannot tell apart yet. */
export interface Family {
  shelf: Shelf;
  /** Indices on the shelf, in the order of the list. */
  members: number[];
}

/** The words of a family that answer a guess alike. */
export interface Branch extends Family {
  hit: boolean;
}

/** The part of a view that says something about the word. */
export type Sight = Pick<View, 'tiles' | 'verdicts'>;

const HIDDEN = 0;
const NO_WORDS = new Uint32Array();
const EMPTY_SHELF: Shelf = {
  words: [],
  length: 0,
  letters: NO_WORDS,
  keys: NO_WORDS,
  replies: new Map(),
  tally: NO_WORDS,
};

/** The words that fit what is in sight. Letters that only a loss turned over count as hidden. */
export function narrow({ alphabet, shelves }: Lexicon, { tiles, verdicts }: Sight): Family {
  let shape = '';
  const shown: number[] = [];
  for (const { kind, character } of tiles) {
    shape += kind === 'given' ? character : UNOPENED;
    if (kind !== 'given') shown.push(kind === 'open' ? codeOf(alphabet, character) : HIDDEN);
  }
  const shelf = shelves.get(shape) ?? EMPTY_SHELF;
  const tried = Object.keys(verdicts).map((key) => key.codePointAt(0) as number);
  const members: number[] = [];
  for (let word = 0; word < shelf.words.length; word++) if (fits(shelf, word, shown, tried)) members.push(word);
  return { shelf, members };
}

/** Open letters come first, because they rule out most words at once. */
function fits({ length, letters, keys }: Shelf, word: number, shown: number[], tried: number[]): boolean {
  const start = word * length;
  for (let position = 0; position < length; position++) {
    if (shown[position] !== HIDDEN && shown[position] !== letters[start + position]) return false;
  }
  for (let position = 0; position < length; position++) {
    if (shown[position] === HIDDEN && tried.includes(keys[start + position] as number)) return false;
  }
  return true;
}

/** The round as it would have gone if this had been its word all along. */
export function asIf(round: Round, word: string): Round {
  return { ...round, word, moves: round.moves.filter(({ type }) => type !== 'switch-word') };
}

/** The words that fit all that a round has shown, and that were not turned down as whole words. */
export function familyOf(round: Round, lexicon: Lexicon): Family {
  const { shelf, members } = narrow(lexicon, viewOf(round));
  const { wrongWords } = stateOf(round);
  if (wrongWords.length === 0) return { shelf, members };
  // Replaying is exact but slow, so it is kept for words with the same keys. `?` is a letter that has no key.
  const suspects = wrongWords.map((word) => word.replaceAll('?', ''));
  const cleared = (member: number): boolean =>
    !suspects.includes(keysOf(shelf, member).join('')) ||
    stateOf(asIf(round, shelf.words[member] as string)).wrongWords.length === wrongWords.length;
  return { shelf, members: members.filter(cleared) };
}

/** The key for each letter of one word. */
export function keysOf({ keys, length }: Shelf, member: number): string[] {
  return [...String.fromCodePoint(...keys.subarray(member * length, (member + 1) * length))];
}

export function wordsOf({ shelf, members }: Family): string[] {
  return members.map((member) => shelf.words[member] as string);
}

/** How many of the words have this key. */
export function hits({ shelf, members }: Family, key: string): number {
  const replies = shelf.replies.get(key);
  let count = 0;
  if (replies) for (let index = 0; index < members.length; index++) if (replies[members[index] as number]) count++;
  return count;
}

/** The first of the keys that the most words have, if any has one. */
export function likeliest(family: Family, keys: string[]): string | undefined {
  const counts = keys.map((key) => hits(family, key));
  return keys[counts.indexOf(Math.max(1, ...counts))];
}

/** Splits the words by what guessing the key would show. */
export function split({ shelf, members }: Family, key: string): Branch[] {
  const replies = shelf.replies.get(key);
  const branches = new Map<number, Branch>();
  for (const member of members) {
    const reply = replies?.[member] ?? 0;
    const branch = branches.get(reply);
    if (branch) branch.members.push(member);
    else branches.set(reply, { shelf, members: [member], hit: reply > 0 });
  }
  return [...branches.values()];
}

/** The sizes of the branches that `split` would give, found without building them. */
export function sizes({ shelf, members }: Family, key: string): { missed: number; hit: number[] } {
  const { tally } = shelf;
  const replies = shelf.replies.get(key);
  if (!replies) return { missed: members.length, hit: [] };
  const seen: number[] = [];
  for (let index = 0; index < members.length; index++) {
    const reply = replies[members[index] as number] as number;
    if ((tally[reply] as number)++ === 0 && reply > 0) seen.push(reply);
  }
  const counted = { missed: tally[0] as number, hit: seen.map((reply) => tally[reply] as number) };
  tally[0] = 0;
  for (const reply of seen) tally[reply] = 0;
  return counted;
}
