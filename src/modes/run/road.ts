// The course of a run, as its seed and its grade fix it. The numbers are tuned with `npm run tune`.
import { hashOf } from '../../core/hash';
import { type Random, seeded, shuffled } from '../../core/random';
import type { LandName } from '../shared/art/lands';
import type { CharmName } from './charms';

export const WORDS_IN_LAND = 3;
/** The score to beat in each land, at the first grade. */
const TARGETS = [110, 280, 620, 1100];
export const STEPS = TARGETS.length * WORDS_IN_LAND;
/** What each grade multiplies those scores by, and how many lives a won word gives back. */
export const GRADES = [
  { times: 1, livesBack: 4 },
  { times: 1.5, livesBack: 4 },
  { times: 2, livesBack: 3 },
  { times: 3, livesBack: 3 },
  { times: 4, livesBack: 3 },
  { times: 5, livesBack: 2 },
] as const;
export const TOP_GRADE = GRADES.length - 1;
/** A run begins with these, and never has more. */
export const LIVES = 12;
export const DOOR_LIVES = 2;
/** How many of the commonest wrong keys a door can cross out. */
export const DOOR_SWEEPS = 4;
/** A run's stall has this many of the charms, so that no favourite can be counted on. */
const STOCK = 20;

export const REWARDS = ['bold', 'lives', 'letter', 'sweep'] as const;
export type Reward = (typeof REWARDS)[number];
export type CrowTwist = 'golden' | 'vowels' | 'perch' | 'backwards' | 'duel';

/** All that makes two runs the same run. */
export interface Plan {
  language: string;
  seed: number;
  /** How hard it is, from 0. */
  grade: number;
  /** The day whose run it is. */
  day?: number;
  /** The charms that can be offered. */
  stock: CharmName[];
  /** The keys, from the commonest to the rarest. */
  keys: string;
  /** For each step, the words behind its doors. The first has one, and the last has all that the crow may dodge among. */
  words: { word: string; category: string }[][];
}

export interface Land {
  name: LandName;
  /** The twist of its last word. */
  twist: CrowTwist;
  target: number;
}

/** Each purpose has chance of its own, so that no choice of the player's shifts what comes later. */
export function chanceFor({ seed }: Pick<Plan, 'seed'>, purpose: string): Random {
  return seeded(hashOf(purpose, seed));
}

export function landsOf(plan: Pick<Plan, 'seed' | 'grade'>): Land[] {
  const random = chanceFor(plan, 'lands');
  const between = shuffled<LandName>(['forest', 'coast', 'mountains', 'desert'], random).slice(0, 2);
  const hindrances = shuffled<CrowTwist>(['vowels', 'perch', 'backwards'], random).slice(0, 2);
  const twists: CrowTwist[] = ['golden', ...hindrances, 'duel'];
  return (['farm', ...between, 'town'] as const).map((name, index) => ({
    name,
    twist: twists[index] ?? 'duel',
    // In the first land she has too few charms to keep up with the harder grades.
    target: Number(TARGETS[index]) * (index === 0 ? Math.min(2, gradeOf(plan).times) : gradeOf(plan).times),
  }));
}

export function landIndexAt(step: number): number {
  return Math.floor(step / WORDS_IN_LAND);
}

export function landAt(plan: Plan, step: number): Land {
  return landsOf(plan)[landIndexAt(step)] as Land;
}

export function isCrowsWord(step: number): boolean {
  return step % WORDS_IN_LAND === WORDS_IN_LAND - 1;
}

export function twistAt(plan: Plan, step: number): CrowTwist | undefined {
  return isCrowsWord(step) ? landAt(plan, step).twist : undefined;
}

export function gradeOf({ grade }: Pick<Plan, 'grade'>): (typeof GRADES)[number] {
  return GRADES[grade] ?? GRADES[0];
}

/** The second door has the harder word, and pays more. The first gives lives if she lacks them, and else a head start. */
export function rewardAt(plan: Plan, step: number, door: number, lives: number): Reward | undefined {
  if (step === 0 || step === STEPS - 1) return undefined;
  if (door > 0) return 'bold';
  return lives + DOOR_LIVES <= LIVES ? 'lives' : chanceFor(plan, `reward ${step}`)() < 0.5 ? 'letter' : 'sweep';
}

export function stockOf(plan: Pick<Plan, 'seed'>, unlocked: CharmName[]): CharmName[] {
  return shuffled(unlocked, chanceFor(plan, 'stock')).slice(0, STOCK);
}

/** The three charms on offer after a step: the first of a shuffle that she does not carry. */
export function offerAfter(plan: Plan, step: number, carried: CharmName[]): CharmName[] {
  return shuffled(plan.stock, chanceFor(plan, `offer ${step}`))
    .filter((name) => !carried.includes(name))
    .slice(0, 3);
}
