import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { languageOf } from '../../content/language-tags';
import { tidy } from '../../core/alphabet';
import type { Entry } from '../../core/deck';
import { LIMITS, type Rules } from '../../core/rules';
import { alphabetForWords, unwinnable } from '../entries/alphabet';
import { checkWord, cut, tidyClue } from '../entries/word';
import { feed, Meter } from '../inflate';
import { LIST_LIMITS } from '../options';
import { Unreadable } from '../reading';

/** Both ends get their keyboard from `alphabetForWords(words, language, strict)`. */
export interface Shared {
  name: string;
  entries: Entry[];
  language: string;
  strict: boolean;
  rules: Rules;
  picture: string;
}

type LinkProblem = 'not-a-link' | 'cut' | 'newer' | 'too-big' | 'invalid';
type Parsed = { ok: true; shared: Shared } | { ok: false; problem: LinkProblem };

const VERSION = 1;

function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const SETTINGS = v.strictTuple([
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
]);

/** The part of an address after `#`. */
export function makeFragment({ name, entries, language, strict, rules, picture }: Shared): string {
  const { lives, repeatsCost, turns, reveal, oneShot } = rules;
  const settings = [nameOf(name), language, strict, picture, lives, repeatsCost, turns, reveal, oneShot];
  const lines = entries.map(({ word, clue }) => (clue ? `${tidy(word)}\t${clueOf(clue)}` : tidy(word)));
  const data = toLetters(deflateSync(strToU8([JSON.stringify(settings), ...lines].join('\n')), { level: 9 }));
  return `play=${VERSION}.${checksum(data)}${data}`;
}

/** Takes a fragment, with or without its `#`, or a whole pasted address. */
export function parseFragment(fragment: string): Parsed {
  if (fragment.length > 2 * LIST_LIMITS.bytes) return { ok: false, problem: 'too-big' };
  // Mail wraps long lines, and some apps escape the equals sign.
  const text = fragment
    .slice(fragment.indexOf('#') + 1)
    .replace(/\s/g, '')
    .replace(/^play%3D/i, 'play=');
  if (!/^play(?:=|$)/.test(text)) return { ok: false, problem: 'not-a-link' };
  const version = Number(/^play=(\d+)/.exec(text)?.[1]);
  if (version > VERSION) return { ok: false, problem: 'newer' };
  // Punctuation of the sentence around a link often sticks to its end.
  const [, sum, data = ''] = /^play=1\.([\da-f]{8})([\dA-Za-z]+)[^\dA-Za-z]*$/.exec(text) ?? [];
  if (sum !== checksum(data)) return { ok: false, problem: 'cut' };
  try {
    return sharedOf(inflate(fromLetters(data)));
  } catch (error) {
    return { ok: false, problem: error instanceof Unreadable ? 'too-big' : 'invalid' };
  }
}

function sharedOf(payload: string): Parsed {
  const [head = '', ...lines] = payload.split('\n', LIST_LIMITS.entries + 2);
  if (lines.length > LIST_LIMITS.entries) return { ok: false, problem: 'too-big' };
  const [name, language, strict, picture, lives, repeatsCost, turns, reveal, oneShot] = v.parse(
    SETTINGS,
    JSON.parse(head),
  );
  const entries: Entry[] = [];
  for (const line of lines) {
    const [typed = '', typedClue = ''] = line.split('\t', 2);
    const checked = checkWord(typed);
    if (!checked.ok) return { ok: false, problem: 'invalid' };
    const clue = clueOf(typedClue);
    entries.push(clue ? { word: checked.word, clue } : { word: checked.word });
  }
  const words = entries.map(({ word }) => word);
  const winnable = words.length > 0 && unwinnable(alphabetForWords(words, language, strict), words).length === 0;
  if (!winnable) return { ok: false, problem: 'invalid' };
  const rules = { lives, repeatsCost, turns, reveal, oneShot };
  return { ok: true, shared: { name, entries, language, strict, rules, picture } };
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
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
