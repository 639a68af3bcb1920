import { pick, type Random } from '../../src/core/random';
import { keysOf, narrow, type Sight } from '../../src/core/solver/family';
import type { Lexicon } from '../../src/core/solver/lexicon';

export interface Skill {
  /** Going down the letters from the commonest, the chance of stopping at each untried one. */
  focus: number;
  /** Times the share of the letters that are open, the chance of thinking of a word that fits. */
  recall: number;
}

export const SKILLS = {
  /** Taps the letters in order of frequency and never looks at the word. */
  tapper: { focus: 1, recall: 0 },
  casual: { focus: 0.4, recall: 0.5 },
  skilled: { focus: 0.7, recall: 1 },
} as const satisfies Record<string, Skill>;

/** A simulated player's next guess in a round that is still being played. `known` holds its alphabet and its words. */
export function nextKey(skill: Skill, sight: Sight, known: Lexicon, random: Random): string {
  const recalled = random() < skill.recall * shareOpen(sight) ? recall(sight, known, random) : undefined;
  if (recalled) return recalled;
  let commonest: string | undefined;
  for (const key of known.byFrequency) {
    if (sight.verdicts[key]) continue;
    if (random() < skill.focus) return key;
    commonest ??= key;
  }
  return commonest as string;
}

function shareOpen({ tiles }: Sight): number {
  let [open, letters] = [0, 0];
  for (const { kind } of tiles) {
    if (kind === 'open') open++;
    if (kind !== 'given') letters++;
  }
  return open / letters;
}

/** A missing letter of any one word that fits. Unlike the solver, a person does not weigh all of them. */
function recall(sight: Sight, known: Lexicon, random: Random): string | undefined {
  const { shelf, members } = narrow(known, sight);
  if (members.length === 0) return undefined;
  const position = sight.tiles.filter(({ kind }) => kind !== 'given').findIndex(({ kind }) => kind === 'hidden');
  return keysOf(shelf, pick(members, random))[position];
}

/** By familiarity, the chance that a player can think of a word at all. */
const KNOWS = [1, 1, 0.8, 0.4];
/** A clue alone is worth as much as this share of a word's letters. */
const CLUE_WORTH = 0.2;

/** How often a clue alone brings a known word to mind. Of 60 English clues, 46 did. */
export const CLUE_TELLS = 0.75;

/** Whether a player who stops to read a clue finds the word by it. */
export function isToldByClue(familiarity: number, random: Random): boolean {
  return random() < CLUE_TELLS * (KNOWS[familiarity] ?? 0);
}

/** The same player, for whom a rare word is harder to think of, and to whom a clue may bring the word itself. */
export function readerKey(
  skill: Skill,
  sight: Sight,
  known: Lexicon,
  random: Random,
  word: { missing: string; familiarity: number; clued: boolean },
): string {
  const recall = skill.recall * (KNOWS[word.familiarity] ?? 0);
  if (word.clued && random() < recall * (CLUE_WORTH + shareOpen(sight))) return word.missing;
  return nextKey({ ...skill, recall }, sight, known, random);
}
