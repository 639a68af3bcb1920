// What a simulated player thinks the word might be. She sees only what a person sees, and never the whole pack.
import { familiarities } from '../../../../scripts/words/entries';
import { CLUE_TELLS } from '../../../../scripts/words/players';
import { alphabetFor, type Language } from '../../../content/languages';
import type { Pack } from '../../../content/words';
import { type Alphabet, characters, keyOf } from '../../../core/alphabet';
import { hashOf } from '../../../core/hash';
import { pick, type Random, seeded } from '../../../core/random';
import type { RoundState } from '../../../core/round';
import { keysByFrequency } from '../plan';

export interface Skill {
  /** By familiarity, the share of the words that she knows. */
  knows: number[];
  /** How readily a word that fits comes to mind. */
  recall: number;
  /** Going down her keys from the best, the chance of stopping at each. */
  focus: number;
  /** The share of words in which she plays to her charms. */
  attention: number;
  /** The share of stalls at which she takes what suits her belt. At the others she chooses by lot. */
  care: number;
}

export const SKILLS = {
  casual: { knows: [1, 1, 0.9, 0.4], recall: 0.6, focus: 0.4, attention: 0.5, care: 0.5 },
  skilled: { knows: [1, 1, 1, 0.7], recall: 1, focus: 0.7, attention: 1, care: 1 },
} satisfies Record<string, Skill>;

/** A word as the keys of its tiles. */
export type Spelling = string[];

/** A language as the players know it. */
export interface Vocabulary {
  language: Language;
  pack: Pack;
  alphabet: Alphabet;
  keys: string;
  /** How often each key stands in a word, as `e`, and after another, as `de`. A space is the word's edge. */
  counts: Map<string, number>;
  /** By category and length. */
  groups: Map<string, { spelling: Spelling; familiarity: number }[]>;
}

export function vocabularyOf(language: Language, pack: Pack): Vocabulary {
  const [alphabet, familiarityOf] = [alphabetFor(language), familiarities(language)];
  const groups: Vocabulary['groups'] = new Map();
  const counts = new Map<string, number>();
  for (const { word, category } of pack) {
    const spelling = characters(word).map((character) => keyOf(alphabet, character) ?? '');
    const name = `${category} ${spelling.length}`;
    groups.set(name, [...(groups.get(name) ?? []), { spelling, familiarity: familiarityOf(word) }]);
    const keys = [' ', ...spelling, ' '];
    for (const run of keys.flatMap((key, at) => [key, key + keys[at + 1]])) counts.set(run, (counts.get(run) ?? 0) + 1);
  }
  return { language, pack, alphabet, keys: keysByFrequency(pack, alphabet), counts, groups };
}

/** Her feel for spelling: the chance that each untried key is in the word, by the letters beside each blank. */
export function chancesIn({ tiles, verdicts }: RoundState, { keys, counts }: Vocabulary): Record<string, number> {
  const untried = [...keys].filter((key) => !verdicts[key]);
  const absent = untried.map(() => 1);
  const shown = (at: number): string | undefined => (tiles[at] ? (tiles[at].open ? tiles[at].key : undefined) : ' ');
  const count = (run: string): number => (counts.get(run) ?? 0) + 0.5;
  for (const [at, { open }] of tiles.entries()) {
    if (open) continue;
    const [left, right] = [shown(at - 1), shown(at + 1)];
    const weights = untried.map(
      (key) => count(left ? left + key : key) * (right ? count(key + right) / count(key) : 1),
    );
    const sum = weights.reduce((a, b) => a + b);
    for (const [index, weight] of weights.entries()) absent[index] = Number(absent[index]) * (1 - weight / sum);
  }
  return Object.fromEntries(untried.map((key, index) => [key, 1 - Number(absent[index])]));
}

/** Words that are not in the pack seem to fit too: this many at first, and fewer with each letter found or ruled out. */
const RIVALS = { atFirst: 25, keptByHit: 0.3, keptByMiss: 0.85, keptByClue: 0.05 };

export interface Idea {
  spelling: Spelling;
  /** How sure she is, from how many words seem to fit. */
  sure: number;
}

/** Her thoughts about one word. An idea stays until it no longer fits. */
export class Mind {
  private ideas: Spelling[] = [];
  private readonly known: Spelling[];

  constructor(
    private readonly skill: Skill,
    private readonly vocabulary: Vocabulary,
    group: string,
    private readonly random: Random,
  ) {
    const knows = (spelling: Spelling, familiarity: number): boolean =>
      seeded(hashOf(spelling.join('')))() < Number(skill.knows[familiarity]);
    this.known = (vocabulary.groups.get(group) ?? []).flatMap(({ spelling, familiarity }) =>
      knows(spelling, familiarity) ? [spelling] : [],
    );
  }

  /** `ease` is below 1 where the word is hard to read. */
  think(state: RoundState, ease: number): Idea | undefined {
    const { skill, random } = this;
    const { tiles, verdicts, wrongWords, clueBought } = state;
    const fits = (spelling: Spelling): boolean =>
      tiles.every(({ key, open }, at) => (open ? spelling[at] === key : !verdicts[spelling[at] ?? ''])) &&
      !wrongWords.includes(spelling.join(''));
    const open = tiles.filter((tile) => tile.open).length / tiles.length;
    const hits = Object.values(verdicts).filter((verdict) => verdict === 'hit').length;
    const misses = Object.keys(verdicts).length - hits;
    const rivals = RIVALS.atFirst * RIVALS.keptByHit ** hits * RIVALS.keptByMiss ** misses;
    const fitting = this.known.filter(fits);
    const comes = skill.recall * ease * (0.02 + open ** 1.5);
    const answer = tiles.map(({ key }) => key).join('');
    const told = clueBought && fitting.find((spelling) => spelling.join('') === answer);
    if (told && (this.ideas.includes(told) || random() < CLUE_TELLS)) {
      this.ideas = [told];
      return { spelling: told, sure: 1 / (1 + rivals * RIVALS.keptByClue ** 2) };
    }
    this.ideas = [...new Set([...this.ideas.filter(fits), ...fitting.filter(() => random() < comes)])];
    if (random() < comes * rivals * (clueBought ? RIVALS.keptByClue : 1))
      this.ideas.push(...[this.rival(state)].filter(fits));
    if (this.ideas.length === 0) return undefined;
    const others = Math.max(this.ideas.length, fitting.length) - 1;
    return { spelling: pick(this.ideas, random), sure: 1 / (1 + others + rivals) };
  }

  /** A word of her own that fits, made of likely letters. */
  private rival({ tiles, verdicts }: RoundState): Spelling {
    const likely = [...this.vocabulary.keys].filter((key) => !verdicts[key]).slice(0, 12);
    return tiles.map(({ key = '', open }) => (open ? key : pick(likely, this.random)));
  }
}
