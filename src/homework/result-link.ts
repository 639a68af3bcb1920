import * as v from 'valibot';
import { tidy } from '../core/alphabet';
import { pack, unpack } from '../lists/link/packing';
import { LIST_LIMITS } from '../lists/options';
import { type HandIn, LONGEST_NAME, MARKS, type WordMark } from './marks';

/** Some apps escape the equals sign. */
const START = /#result(?:=|%3D)/i;
const VERSION = 1;
/** The list's name is there only to say which one is missing, so it gives way to keep the link short. */
const LIST_NAME_BYTES = 48;
/** Three marks make one character, counted from this one. */
const ZERO = 0x30;

const counting = v.pipe(v.string(), v.digits(), v.toNumber(), v.minValue(1), v.maxValue(1_000_000));
const hash = v.pipe(v.string(), v.regex(/^[\da-f]{8}$/));
const name = v.pipe(v.string(), v.transform(tidy), v.maxLength(LIST_LIMITS.name));
const FIELDS = v.strictTuple([
  hash,
  hash,
  counting,
  counting,
  v.picklist(['g', 's']),
  v.pipe(v.string(), v.regex(/^[0-o]+$/), v.maxLength(LIST_LIMITS.entries)),
  name,
  v.pipe(name, v.minLength(1), v.maxLength(LONGEST_NAME)),
]);

/** The part of an address after `#`. */
export function makeResult({ edition, tryId, count, attempt, spell, marks, list, pupil }: HandIn): string {
  const bytes = new Uint8Array(LIST_NAME_BYTES);
  const listName = tidy(list).slice(0, new TextEncoder().encodeInto(tidy(list), bytes).read);
  const packed = (marks.match(/.{1,3}/g) ?? []).map((three) =>
    String.fromCharCode(
      ZERO + [...three].reduce((sum, mark, at) => sum + MARKS.indexOf(mark as WordMark) * 4 ** at, 0),
    ),
  );
  return pack(
    'result',
    VERSION,
    [edition, tryId, count, attempt, spell ? 's' : 'g', packed.join(''), listName, tidy(pupil)].join('\t'),
  );
}

export function holdsResult(text: string): boolean {
  return START.test(text);
}

/** Every result link in a text, such as a whole chat. One that cannot be read gives the reason. */
export function parseResults(text: string): (HandIn | 'cut' | 'newer')[] {
  return text.split(START).slice(1).map(parseResult);
}

function parseResult(text: string): HandIn | 'cut' | 'newer' {
  try {
    const unpacked = unpack(text, VERSION);
    if (typeof unpacked === 'string') return unpacked;
    const [edition, tryId, count, attempt, way, packed, list, pupil] = v.parse(FIELDS, unpacked.payload.split('\t', 9));
    const marks = [...packed].flatMap((sign) =>
      [0, 2, 4].map((shift) => MARKS[((sign.charCodeAt(0) - ZERO) >> shift) & 3]),
    );
    const last = marks.slice(0, count).findLastIndex((mark) => mark !== '-');
    return last < 0
      ? 'cut'
      : { edition, tryId, count, attempt, spell: way === 's', marks: marks.slice(0, last + 1).join(''), list, pupil };
  } catch {
    return 'cut';
  }
}
