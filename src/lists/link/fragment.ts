import * as v from 'valibot';
import { languageOf } from '../../content/language-tags';
import { packKeyboardOf } from '../../content/languages';
import { tidy } from '../../core/alphabet';
import type { Entry } from '../../core/deck';
import { LIMITS, type Rules } from '../../core/rules';
import { alphabetOfList, unwinnable } from '../entries/alphabet';
import { checkWord, cut, tidyClue } from '../entries/word';
import { LIST_LIMITS, type Playable } from '../options';
import { Unreadable } from '../reading';
import { pack, unpack } from './packing';

/** Both ends get their keyboard from `alphabetOfList`. */
export interface Shared extends Playable {
  name: string;
  rules: Rules;
  picture: string;
  /** Its words are to be spelt, not guessed. */
  spell?: boolean;
  homework?: Homework;
}

/** What a link says of the assignment that it is, or is a part of. */
export interface Homework {
  id: string;
  /** As `2027-01-15`. */
  date: string;
  /** Empty if it is for no class. */
  className: string;
  /** Counts its corrections. */
  revision: number;
  /** Each word has a place, which it keeps through corrections. There are this many, with those that were `dropped`. */
  places: number;
  dropped: number[];
  /** The link's entries fill the places from this one on. */
  from: number;
}

export const HASH = v.pipe(v.string(), v.regex(/^[\da-f]{8}$/));
export const DATE = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);

/** The local date, as `2027-01-15`. */
export function isoDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

type LinkProblem = 'not-a-link' | 'cut' | 'newer' | 'too-big' | 'invalid';
/** `checksum` is the same each time that one link is opened. */
type OpenedLink = { ok: true; shared: Shared; checksum: string } | { ok: false; problem: LinkProblem };

const VERSION = 2;
/** Some apps escape the equals sign. */
const START = /(?:^|#)play(?:=|%3D|\s*$)/i;

function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const place = between(0, 2 * LIST_LIMITS.entries);
const HOMEWORK = v.pipe(
  v.tuple([HASH, DATE, v.pipe(v.string(), v.transform(nameOf)), place, place, v.array(place), place]),
  v.transform(
    ([id, date, className, revision, places, dropped, from]): Homework => ({
      id,
      date,
      className,
      revision,
      places,
      dropped,
      from,
    }),
  ),
);
const maybe = v.optional(v.boolean());
const SETTINGS = v.tuple([
  v.pipe(v.string(), v.transform(nameOf)),
  v.pipe(
    v.string(),
    v.check((tag) => languageOf(tag) !== undefined),
  ),
  v.boolean(),
  v.pipe(v.string(), v.regex(/^[\w-]{0,40}$/)),
  between(LIMITS.lives.min, LIMITS.lives.max),
  v.boolean(),
  between(0, LIMITS.turns.max),
  between(LIMITS.reveal.min, LIMITS.reveal.max),
  v.boolean(),
  // Version 1 ends before these.
  v.optional(
    v.object({
      splitsNotes: maybe,
      givesArticles: maybe,
      foldsForeign: maybe,
      speaks: maybe,
      spell: maybe,
      ownKeys: maybe,
      homework: v.optional(HOMEWORK),
    }),
  ),
]);

/** The part of an address after `#`. */
export function makeFragment(shared: Shared): string {
  const { name, entries, language, strict, picture, splitsNotes, givesArticles, foldsForeign, homework: set } = shared;
  const { lives, repeatsCost, turns, reveal, oneShot } = shared.rules;
  const switches = {
    splitsNotes,
    givesArticles,
    foldsForeign,
    speaks: shared.speaks || undefined,
    spell: shared.spell || undefined,
    ownKeys: (!shared.borrowsKeys && keysDiffer(shared)) || undefined,
    homework: set && [set.id, set.date, nameOf(set.className), set.revision, set.places, set.dropped, set.from],
  };
  const settings = [nameOf(name), language, strict, picture, lives, repeatsCost, turns, reveal, oneShot, switches];
  const lines = entries.map(({ word, clue = '', note = '' }) =>
    [tidy(word), clueOf(clue), tidy(note)].join('\t').trimEnd(),
  );
  return pack('play', VERSION, [JSON.stringify(settings), ...lines].join('\n'));
}

/** Takes a fragment, a whole address, or a message that holds one. */
export function parseFragment(message: string): OpenedLink {
  if (message.length > 2 * LIST_LIMITS.bytes) return { ok: false, problem: 'too-big' };
  const start = START.exec(message);
  if (!start) return { ok: false, problem: 'not-a-link' };
  try {
    const unpacked = unpack(message.slice(start.index + start[0].length), VERSION);
    if (typeof unpacked === 'string') return { ok: false, problem: unpacked };
    const shared = sharedOf(unpacked.payload);
    return shared ? { ok: true, shared, checksum: unpacked.checksum } : { ok: false, problem: 'invalid' };
  } catch (error) {
    return { ok: false, problem: error instanceof Unreadable ? 'too-big' : 'invalid' };
  }
}

function sharedOf(payload: string): Shared | undefined {
  const [head = '', ...lines] = payload.split('\n', LIST_LIMITS.entries + 2);
  if (lines.length > LIST_LIMITS.entries) throw new Unreadable('too-many');
  const [name, language, strict, picture, lives, repeatsCost, turns, reveal, oneShot, switches] = v.parse(
    SETTINGS,
    JSON.parse(head),
  );
  const entries: Entry[] = [];
  for (const line of lines) {
    const [typed = '', ...rest] = line.split('\t', 3);
    const checked = checkWord(typed);
    if (!checked.ok) return undefined;
    const [clue, note] = [clueOf(rest[0] ?? ''), cut(tidy(rest[1] ?? ''), LIST_LIMITS.note)];
    entries.push({ word: checked.word, ...(clue && { clue }), ...(note && { note }) });
  }
  const { ownKeys, ...others } = switches ?? {};
  const shared = {
    name,
    entries,
    language,
    strict,
    ...others,
    ...(!ownKeys && keysDiffer({ entries, language, strict, ...others }) && { borrowsKeys: true }),
    picture,
    rules: { lives, repeatsCost, turns, reveal, oneShot },
  };
  if (shared.homework && placesOf(shared.homework).length < entries.length) return undefined;
  const words = entries.map(({ word }) => word);
  return words.length > 0 && unwinnable(alphabetOfList(shared), words).length === 0 ? shared : undefined;
}

/** The places that a link's entries fill, in order, and all that follow them. */
export function placesOf({ places, dropped, from }: Pick<Homework, 'places' | 'dropped' | 'from'>): number[] {
  const gone = new Set(dropped);
  return Array.from({ length: Math.max(0, places - from) }, (_, at) => from + at).filter((one) => !gone.has(one));
}

/** Whether it matters to a list that its link asks for its language's own keyboard. Other links stay as they always were. */
function keysDiffer(list: Playable): boolean {
  return packKeyboardOf(alphabetOfList({ ...list, borrowsKeys: true }).language) !== undefined;
}

function nameOf(text: string): string {
  return cut(tidy(text), LIST_LIMITS.name);
}

function clueOf(text: string): string {
  return cut(tidyClue(text), LIST_LIMITS.clue);
}
