// Simulates a learner over 90 days, with Review and with words dealt by lot. Her memory is not the scheduler's model.
import { alphabetFor } from '../../content/languages';
import { draw } from '../../core/deck';
import { type Random, seeded } from '../../core/random';
import { type Move, newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { nextBatch } from './agenda';
import { after, isKnown, type Memory } from './memory';
import { type Grade, gradeOf } from './met';

const DAYS = 90;
/** She plays on five days in seven. */
const ROUNDS_A_DAY = 15;

/** The chance of recalling a word after some days, from the days in which that chance halves. */
const FORGETTING = {
  exponential: (days: number, halfLife: number): number => 2 ** (-days / halfLife),
  power: (days: number, halfLife: number): number => (1 + (3 * days) / halfLife) ** -0.5,
};

interface Word {
  word: string;
  /** Some words stick better than others. */
  ease: number;
  mind?: { halfLife: number; day: number };
  held?: Memory;
}

const ROUND = newRound('garden', alphabetFor('en'), { ...CLASSIC, lives: 8 });
const guesses = (keys: string): Move[] => [...keys].map((key) => ({ type: 'guess', key }));
const SOLVE: Move = { type: 'solve', text: ROUND.word };

/** A round tells only roughly whether she recalled its word: she slips on some that she knows, and guesses others. */
function played(recalls: boolean, whole: boolean, random: Random): Grade {
  if (whole) {
    const moves: Move[] = [recalls && random() > 0.05 ? SOLVE : { type: 'give-up' }];
    return gradeOf({ ...ROUND, rules: { ...CLASSIC, oneShot: true }, moves });
  }
  const misses = Math.floor(recalls ? random() ** 3 * 3 : 1 + random() * 7);
  const finish = recalls && random() < 0.3 ? [SOLVE] : guesses(ROUND.word);
  return gradeOf({ ...ROUND, moves: [...guesses('bcfhjklm'.slice(0, misses)), ...finish] });
}

/** A week after the last day: how many of `size` words she is likelier to recall than not, and the sum of all chances. */
export function wordsInMind(
  way: 'review' | 'lot',
  size: number,
  forgetting: keyof typeof FORGETTING,
  seed: number,
): { likely: number; expected: number } {
  const random = seeded(seed);
  const words = Array.from({ length: size }, (_, index): Word => ({ word: String(index), ease: 0.5 + random() }));
  const chance = ({ mind }: Word, day: number): number =>
    mind ? FORGETTING[forgetting](day - mind.day, mind.halfLife) : 0;
  let seen: string[] = [];
  for (let day = 0; day < DAYS; day++) {
    for (let round = 0; round < (day % 7 < 5 ? ROUNDS_A_DAY : 0); round++) {
      const batches =
        way === 'lot' ? [] : words.flatMap((one) => (one.held ? { source: '', day: one.held.due, words: 1, one } : []));
      const due = nextBatch(batches, day)?.one;
      // With nothing due she plays her list, as the other learner always does.
      const drawn = due ? { entry: due, seen } : draw(words, seen, random);
      const word = drawn.entry;
      seen = drawn.seen;
      const odds = chance(word, day);
      const recalls = random() < odds;
      const grade = played(recalls, Boolean(due) && isKnown(word.held), random);
      word.held = after(word.held, { grade, day, at: day, reviewed: Boolean(due) });
      // A recall strengthens a word the more, the harder it was. A failure teaches it afresh, with a little left of before.
      const before = word.mind?.halfLife ?? 0;
      word.mind = { day, halfLife: recalls ? before * (1.5 + 4 * word.ease * (1 - odds)) : 3 * word.ease + before / 2 };
    }
  }
  const chances = words.map((word) => chance(word, DAYS + 7));
  return { likely: chances.filter((odds) => odds > 0.5).length, expected: chances.reduce((a, b) => a + b) };
}

export function report(runs: number): void {
  console.log('| Her list | Forgetting | In mind, by lot | With Review | Sum of chances, by lot | With Review |');
  console.log('|---|---|---|---|---|---|');
  for (const size of [50, 100, 300, 1000]) {
    for (const forgetting of Object.keys(FORGETTING) as (keyof typeof FORGETTING)[]) {
      const ways = (['lot', 'review'] as const).map((way) =>
        Array.from({ length: runs }, (_, seed) => wordsInMind(way, size, forgetting, seed + 1)),
      );
      const means = (['likely', 'expected'] as const).flatMap((measure) =>
        ways.map((learners) => Math.round(learners.reduce((sum, one) => sum + one[measure], 0) / runs)),
      );
      console.log(`| ${[size, forgetting, ...means].join(' | ')} |`);
    }
  }
  console.log(`\nA week after day ${DAYS}: means of ${runs} seeded learners.`);
}
