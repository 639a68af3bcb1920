// Chooses a run's words. It loads nothing, so that the tuning script can use it too.
import { GROWN_UP, type Pack, type PackEntry } from '../../content/words';
import { type Alphabet, characters, keyOf } from '../../core/alphabet';
import type { Level } from '../../core/deck';
import { pick, type Random, shuffled } from '../../core/random';
import { chanceFor, landIndexAt, type Plan, STEPS } from './road';

/** With only the category to go on, these hold too many names that a player has never met. */
const LEFT_OUT = [...GROWN_UP, 'movies', 'programming'];
/** No category stands behind more doors of a run than this, while others are left. */
const MOST_OF_A_CATEGORY = 2;
const DODGES = 9;

/** The levels behind a step's two doors, from the first land of the first grade up. */
const DOORS: [Level, Level][] = [
  ['easy', 'medium'],
  ['easy', 'medium'],
  ['easy', 'medium'],
  ['easy', 'hard'],
  ['medium', 'hard'],
];

/** Whether a word can stand behind a door. */
export function canStand({ word, category }: PackEntry): boolean {
  return !LEFT_OUT.includes(category) && /^\p{L}{5,10}$/u.test(word);
}

/** The keys by how many of the words have them. */
export function keysByFrequency(pack: Pack, alphabet: Alphabet): string {
  const counts = new Map([...alphabet.keys].map((key) => [key, 0]));
  for (const { word } of pack.filter(canStand))
    for (const key of new Set(characters(word).map((character) => keyOf(alphabet, character))))
      if (key) counts.set(key, Number(counts.get(key)) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([key]) => key)
    .join('');
}

/** The words of a run. Those that were `played` lately come only when there are no others. */
export function wordsFor(plan: Pick<Plan, 'seed' | 'grade'>, pack: Pack, played: string[] = []): Plan['words'] {
  const random = chanceFor(plan, 'words');
  const [all, recent] = [shuffled(pack.filter(canStand), random), new Set(played)];
  const duel = duelWords(all, random);
  const left = [false, true].flatMap((again) =>
    all.filter((entry) => recent.has(entry.word) === again && !duel.includes(entry)),
  );
  const taken: Pack = [];
  const take = (level: Level, beside?: PackEntry, shortest = 0): PackEntry => {
    const isFresh = ({ category }: PackEntry): boolean =>
      taken.filter((entry) => entry.category === category).length < MOST_OF_A_CATEGORY;
    const fits = (entry: PackEntry): boolean =>
      entry.level === level && entry.category !== beside?.category && entry.word.length >= shortest;
    const entry = left.find((one) => fits(one) && isFresh(one)) ?? left.find(fits) ?? (left[0] as PackEntry);
    left.splice(left.indexOf(entry), 1);
    taken.push(entry);
    return entry;
  };
  const doors = Array.from({ length: STEPS - 1 }, (_, step) => {
    const [safe = 'medium', bold = 'hard'] = DOORS[landIndexAt(step) + plan.grade] ?? [];
    // There is no choice of the first word, so it is a long one, which is the easier to find.
    if (step === 0) return [take(safe, undefined, 7)];
    const first = take(safe);
    return [first, take(bold, first)];
  });
  return [...doors, duel].map((entries) => entries.map(({ word, category }) => ({ word, category })));
}

/** Words of one category and length, from one of the pack's larger groups. */
function duelWords(words: Pack, random: Random): Pack {
  const groups = new Map<string, Pack>();
  for (const entry of words) {
    const name = `${entry.category} ${entry.word.length}`;
    if (entry.level !== 'hard' && entry.word.length > 5) groups.set(name, [...(groups.get(name) ?? []), entry]);
  }
  const bySize = [...groups.values()].sort((a, b) => b.length - a.length);
  const group = pick(
    bySize.filter(({ length }, rank) => length >= DODGES || rank < 6),
    random,
  ).slice(0, DODGES);
  // The crow begins with the first. If a charm opens its last letter, as many as can be should still fit.
  const alike = ({ word }: PackEntry): number => group.filter((other) => other.word.at(-1) === word.at(-1)).length;
  return group.toSorted((a, b) => alike(b) - alike(a));
}
