import * as v from 'valibot';
import { LONGEST_NAME } from '../app/players';
import { characters, tidy } from '../core/alphabet';
import { DATE, HASH } from '../lists/link/fragment';
import { pack, unpack } from '../lists/link/packing';
import { LIST_LIMITS } from '../lists/options';
import { RESULT_START, unwrapped } from './mail';
import { type HandIn, isPlayed } from './marks';
import { LONGEST_SPELLING } from './spelling';

const VERSION = 2;
/** The list's name only finds its table, so it gives way to keep the link short. */
const LIST_NAME_BYTES = 48;
/** Leaves room for the game's address. */
const LONGEST_FRAGMENT = LIST_LIMITS.link - 200;
/** Where the slips do not fit, the longest are cut to each of these lengths in turn. */
const SLIP_LENGTHS = [LONGEST_SPELLING, 40, 24, 16, 10];

const within = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const place = within(0, 2 * LIST_LIMITS.entries);
const name = v.pipe(v.string(), v.transform(tidy), v.maxLength(LIST_LIMITS.name));
const FIELDS = v.tuple([
  HASH,
  HASH,
  place,
  within(1, 1_000_000),
  v.picklist(['g', 's']),
  v.pipe(v.string(), v.regex(/^[-whlsmx]+$/)),
  name,
  v.pipe(name, v.minLength(1), v.maxLength(LONGEST_NAME)),
  v.nullish(HASH),
  v.nullish(v.tuple([HASH, DATE, name])),
  v.nullish(v.array(v.tuple([place, v.pipe(v.string(), v.maxLength(LONGEST_SPELLING + 1), v.transform(tidy))]))),
]);

/** The part of an address after `#`. */
export function makeResult(result: HandIn): string {
  const { edition, tryId, count, attempt, spell, marks, list, pupil, who, assignment: set, slips = [] } = result;
  const listName = tidy(list).slice(0, new TextEncoder().encodeInto(tidy(list), new Uint8Array(LIST_NAME_BYTES)).read);
  const fields = [
    edition,
    tryId,
    count,
    attempt,
    spell ? 's' : 'g',
    marks,
    listName,
    tidy(pupil),
    who,
    set && [set.id, set.date, set.className],
  ];
  const cutTo = (length: number): string => {
    const short = (text: string): string =>
      characters(text).length > length ? `${characters(text).slice(0, length).join('')}…` : text;
    return pack('result', VERSION, JSON.stringify([...fields, slips.map(([at, text]) => [at, short(text)])]));
  };
  // A result of so many words that it is too long anyway goes by mail, and keeps its slips whole.
  return cutTo(SLIP_LENGTHS.find((length) => cutTo(length).length <= LONGEST_FRAGMENT) ?? LONGEST_SPELLING);
}

export function holdsResult(text: string): boolean {
  return RESULT_START.test(unwrapped(text));
}

/** Every result link in a text, such as a whole chat. One that cannot be read gives the reason. */
export function parseResults(text: string): (HandIn | 'cut' | 'newer')[] {
  const links = unwrapped(text).split(RESULT_START).slice(1);
  const read = links.map((link) => ({
    head: link.slice(0, 200).replace(/[\s>]/g, '').slice(0, 10),
    result: parseResult(link),
  }));
  // A mail often shows a link cut short, beside the whole one that it leads to.
  const whole = new Set(read.flatMap(({ head, result }) => (typeof result === 'string' ? [] : head)));
  return read.flatMap(({ head, result }) => (result === 'cut' && whole.has(head) ? [] : result));
}

/** Version 1 parts its fields by tabs, and packs three marks into a character. */
function firstVersion(payload: string): unknown[] {
  const [edition, tryId, count, attempt, way, packed = '', list, pupil] = payload.split('\t', 9);
  const marks = [...packed].flatMap((sign) =>
    [0, 2, 4].map((shift) => '-whl'[((sign.charCodeAt(0) - 0x30) >> shift) & 3]),
  );
  return [edition, tryId, Number(count), Number(attempt), way, marks.slice(0, Number(count)).join(''), list, pupil];
}

function parseResult(text: string): HandIn | 'cut' | 'newer' {
  try {
    const unpacked = unpack(text, VERSION);
    if (typeof unpacked === 'string') return unpacked;
    const { payload } = unpacked;
    const [edition, tryId, count, attempt, way, all, list, pupil, who, set, slips] = v.parse(
      FIELDS,
      payload.startsWith('[') ? JSON.parse(payload) : firstVersion(payload),
    );
    const marks = all.slice(0, [...all].findLastIndex((mark) => mark !== '-') + 1);
    if (marks.length > count || ![...marks].some(isPlayed)) return 'cut';
    return {
      ...{ edition, tryId, count, attempt, spell: way === 's', marks, list, pupil },
      ...(who && { who }),
      ...(set && { assignment: { id: set[0], date: set[1], className: set[2] } }),
      ...(slips?.length && { slips }),
    };
  } catch {
    return 'cut';
  }
}
