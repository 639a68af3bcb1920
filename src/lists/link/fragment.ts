import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { languageOf } from '../../content/language-tags';
import { tidy } from '../../core/alphabet';
import type { Entry } from '../../core/deck';
import { LIMITS, type Rules } from '../../core/rules';
import { alphabetOfList, unwinnable } from '../entries/alphabet';
import { articleOf } from '../entries/articles';
import { checkWord, cut, tidyClue } from '../entries/word';
import { feed, Meter } from '../inflate';
import { LIST_LIMITS, type Playable } from '../options';
import { Unreadable } from '../reading';

/** Both ends get their keyboard from `alphabetOfList`. */
export interface Shared extends Playable {
  name: string;
  rules: Rules;
  picture: string;
}

type LinkProblem = 'not-a-link' | 'cut' | 'newer' | 'too-big' | 'invalid';
/** `checksum` is the same each time that one link is opened. */
type Opened = { ok: true; shared: Shared; checksum: string } | { ok: false; problem: LinkProblem };

const VERSION = 2;
/** Some apps escape the equals sign. */
const START = /(?:^|#)play(?:=|%3D|\s*$)/i;

function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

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
  v.optional(v.object({ splitsNotes: maybe, givesArticles: maybe, foldsForeign: maybe })),
]);

/** The part of an address after `#`. */
export function makeFragment(shared: Shared): string {
  const { name, entries, language, strict, picture, splitsNotes, givesArticles, foldsForeign } = shared;
  const { lives, repeatsCost, turns, reveal, oneShot } = shared.rules;
  const switches = playsInVersion1(shared) ? [] : [{ splitsNotes, givesArticles, foldsForeign }];
  const settings = [nameOf(name), language, strict, picture, lives, repeatsCost, turns, reveal, oneShot, ...switches];
  const lines = entries.map(({ word, clue = '', note = '' }) =>
    [tidy(word), clueOf(clue), tidy(note)].join('\t').trimEnd(),
  );
  const data = toLetters(deflateSync(strToU8([JSON.stringify(settings), ...lines].join('\n')), { level: 9 }));
  return `play=${1 + switches.length}.${hex(hashOf(data))}${data}`;
}

/** A link keeps to version 1 where it can, so that a device which has not taken the update still opens it. */
function playsInVersion1(list: Playable): boolean {
  const keys = (foldsForeign?: boolean): string => alphabetOfList({ ...list, foldsForeign }).keys;
  const plain = ({ word, note }: Entry): boolean => !note && !(list.givesArticles && articleOf(word, list.language));
  return list.entries.every(plain) && keys(list.foldsForeign) === keys(false);
}

/** Takes a fragment, a whole address, or a message that holds one. */
export function parseFragment(message: string): Opened {
  if (message.length > 2 * LIST_LIMITS.bytes) return { ok: false, problem: 'too-big' };
  const start = START.exec(message);
  if (!start) return { ok: false, problem: 'not-a-link' };
  // Mail wraps long lines, and marks those that it quotes.
  const pieces = (/^[\dA-Za-z.\s>]*/.exec(message.slice(start.index + start[0].length))?.[0] ?? '').split(/[\s>]+/);
  const [head, version, checksum = ''] = /^(\d+)(?:\.([\da-f]{8}))?/.exec(pieces.join('')) ?? [''];
  if (Number(version) > VERSION) return { ok: false, problem: 'newer' };
  const data = Number(version) >= 1 ? dataIn(pieces, head.length, checksum) : undefined;
  if (!data) return { ok: false, problem: 'cut' };
  try {
    const shared = sharedOf(inflate(fromLetters(data)));
    return shared ? { ok: true, shared, checksum } : { ok: false, problem: 'invalid' };
  } catch (error) {
    return { ok: false, problem: error instanceof Unreadable ? 'too-big' : 'invalid' };
  }
}

/** The next line may be more of the link or the rest of the message. The link ends where its checksum is met. */
function dataIn(pieces: string[], skip: number, checksum: string): string | undefined {
  let [data, passed, hash] = ['', 0, hashOf('')];
  for (const piece of pieces) {
    const [letters = '', sentence] = piece.slice(Math.max(0, skip - passed)).split('.');
    passed += piece.length;
    data += letters;
    hash = hashOf(letters, hash);
    if (hex(hash) === checksum) return data;
    if (sentence !== undefined) break;
  }
  return undefined;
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
  const shared = {
    name,
    entries,
    language,
    strict,
    ...switches,
    picture,
    rules: { lives, repeatsCost, turns, reveal, oneShot },
  };
  const words = entries.map(({ word }) => word);
  return words.length > 0 && unwinnable(alphabetOfList(shared), words).length === 0 ? shared : undefined;
}

function nameOf(text: string): string {
  return cut(tidy(text), LIST_LIMITS.name);
}

function clueOf(text: string): string {
  return cut(tidyClue(text), LIST_LIMITS.clue);
}

function inflate(bytes: Uint8Array): string {
  const pieces: string[] = [];
  feed(new Inflate(new Meter().textInto((text) => pieces.push(text))), bytes);
  return pieces.join('');
}

/** Base 64 in letters and digits alone: chat apps read `_` as italics and drop a closing `-`. */
function toLetters(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${'Z+/'.indexOf(sign)}`);
}

function fromLetters(letters: string): Uint8Array {
  return strToU8(atob(letters.replace(/Z([012])/g, (_, digit: string) => 'Z+/'.charAt(Number(digit)))), true);
}

/** FNV-1a. It guards against accidents, not forgery, and needs no `crypto.subtle`. */
function hashOf(text: string, before = 0x811c9dc5): number {
  let hash = before;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function hex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
