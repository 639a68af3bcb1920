import type { Level } from '../../core/deck';
import type { LandName } from '../shared/art/lands';
import type { HatName } from './art/hats';
import { frontierOf, STOPS_IN_LAND, STOPS_IN_ROAD, type Stars } from './stars';

export const TWISTS = ['golden', 'covered', 'carry', 'pair', 'vowels', 'perch', 'backwards', 'duel'] as const;
export type TwistName = (typeof TWISTS)[number];

/** Each land with the hat that its duel wins, and the twists of the nine stops before that. A dash is a plain stop. */
const ROAD: { land: LandName; hat: HatName; twists: string }[] = [
  { land: 'farm', hat: 'straw', twists: '- - golden - golden covered - covered golden' },
  { land: 'forest', hat: 'archer', twists: '- carry golden carry - pair covered pair carry' },
  { land: 'coast', hat: 'pirate', twists: '- vowels pair vowels golden covered vowels carry pair' },
  { land: 'mountains', hat: 'bobble', twists: '- perch carry perch vowels golden perch pair covered' },
  { land: 'desert', hat: 'explorer', twists: '- backwards perch vowels backwards carry pair golden backwards' },
  { land: 'town', hat: 'crown', twists: 'golden pair perch covered vowels carry backwards pair perch' },
];

/** The most lives that may be gone at the end of a stop, for three stars and for two. */
export const MOST_LOST = { three: 4, two: 8 };

/**
 * The three words of a stop, from the easiest stop up. Each is easy, medium or hard, in capitals where it has its clue.
 * F is an easy word with its clue and its first letter.
 */
const GRADES = 'FFF FFE FEE EEE EEM EMM MMM EEe EMe MMe MHe MHm Hme Hmm mmm mmh mhh hhh'.split(' ');
const LEVEL_BY_LETTER: Record<string, Level> = { f: 'easy', e: 'easy', m: 'medium', h: 'hard' };
/** The grade that the road rises to, and by how many the second walk is harder. */
const [LAST_GRADE, SECOND_WALK] = [10, 5];
/** A twist that helps gets harder words, and one that hinders easier ones, so that no stop is a wall. */
const GRADES_ADDED: Partial<Record<TwistName, number>> = {
  golden: 2,
  covered: 2,
  carry: 3,
  pair: 3,
  vowels: -2,
  perch: -2,
  backwards: -7,
};
/** A letter is harder to hit in an alphabet of more keys than this, so its words are easier by some grades. */
const [MANY_KEYS, EASIER_BY] = [30, 2];
/** How many words the crow may dodge among, by land. */
const DODGES = [4, 8, 14, 20, 28, 40];

export const LIVES = 12;

export interface Stop {
  land: LandName;
  hat: HatName;
  twist: TwistName | undefined;
  words: { level: Level; clued: boolean; shown: number }[];
  /** In a duel, how many words the crow has in mind. */
  dodges: number;
}

/** Stops are counted from 0, through both walks. `keys` is the size of the alphabet. */
export function stopAt(index: number, keys = 26): Stop {
  const [walk, along, inLand] = [Math.floor(index / STOPS_IN_ROAD), index % STOPS_IN_ROAD, index % STOPS_IN_LAND];
  const nth = Math.floor(along / STOPS_IN_LAND);
  const { land, hat, twists } = ROAD[nth] as (typeof ROAD)[number];
  const twist = TWISTS.find((name) => name === (twists.split(' ')[inLand] ?? 'duel'));
  const added = (twist && GRADES_ADDED[twist]) ?? 0;
  const eased = keys > MANY_KEYS ? EASIER_BY : 0;
  const grade = Math.round((along * LAST_GRADE) / (STOPS_IN_ROAD - 1)) + walk * SECOND_WALK + added - eased;
  const words = [...(GRADES[Math.max(0, Math.min(GRADES.length - 1, grade))] ?? '')].map((letter) => ({
    level: LEVEL_BY_LETTER[letter.toLowerCase()] as Level,
    clued: letter !== letter.toLowerCase(),
    shown: Number(letter === 'F'),
  }));
  // A pair is two words already, a covered or backward word has no clue at first, and a duel is one long fight.
  const count = twist === 'duel' ? 1 : twist === 'pair' || twist === 'covered' || twist === 'backwards' ? 2 : 3;
  return { land, hat, twist, words: words.slice(-count), dodges: (DODGES[nth] ?? 0) * (1 + walk) };
}

export function starsFor(livesLost: number): number {
  return 1 + Number(livesLost <= MOST_LOST.two) + Number(livesLost <= MOST_LOST.three);
}

export function hatsOf(stars: Stars): HatName[] {
  return ROAD.slice(0, Math.floor(frontierOf(stars) / STOPS_IN_LAND)).map(({ hat }) => hat);
}

/** The map has a page for each land, and after each walk one for the ending. */
const PAGES_IN_WALK = ROAD.length + 1;

export function pageOf(stop: number): number {
  return Math.floor(stop / STOPS_IN_LAND) + Math.floor(stop / STOPS_IN_ROAD);
}

/** The page that a cleared stop leads on to: the next stop's, or the ending. */
export function pageAfter(stop: number): number {
  return pageOf(stop) + Number((stop + 1) % STOPS_IN_LAND === 0);
}

export function lastPageOf(stars: Stars): number {
  return Math.min(pageOf(frontierOf(stars)), 2 * PAGES_IN_WALK - 1);
}

/** The stops of a page. An ending has none. */
export function stopsOn(page: number): number[] {
  const [walk, land] = [Math.floor(page / PAGES_IN_WALK), page % PAGES_IN_WALK];
  const start = walk * STOPS_IN_ROAD + land * STOPS_IN_LAND;
  return land === ROAD.length ? [] : Array.from({ length: STOPS_IN_LAND }, (_, index) => start + index);
}
