import { namesBoth } from '../entries/headers';
import { best } from '../entries/language';
import { SEPARATORS } from '../options';

/** How a separator looks where it can hardly be anything else, and where it may be part of a phrase. */
interface Look {
  separator: string;
  clear: RegExp;
  loose: RegExp;
}

const TAB = /\S *\t/;
const DASH: Look = {
  separator: SEPARATORS.dash,
  clear: /(?<!,)\s[-–—]{1,3}>?(?:\s|$)|—|→|\s?[.…]{4,200}\s?(?=\p{L})/u,
  loose: /-\s|\s-|–/,
};
const COLON: Look = { separator: SEPARATORS.colon, clear: /:{2,3}|:\s|：/, loose: /:(?!\d|\/)/ };
const EQUALS: Look = { separator: SEPARATORS.equals, clear: /\s=>?\s/, loose: /=/ };
const TYPED = [DASH, COLON, EQUALS];
const GAP = /(?<=[^\s,;:=|–—-]) {2,200}(?=[^\s,;:=|–—-])/;
const SPACES: Look = { separator: SEPARATORS.spaces, clear: GAP, loose: GAP };
/** The commas of Japanese, Chinese and Arabic. */
export const OTHER_COMMAS = ['、', '，', '،'];
const LOOKS: Look[] = [
  { separator: SEPARATORS.tab, clear: TAB, loose: TAB },
  { separator: SEPARATORS.semicolon, clear: /;(?! )/, loose: /;/ },
  { separator: SEPARATORS.comma, clear: /(?<!\d),(?! )|,(?![ \d])/, loose: /,/ },
  { separator: SEPARATORS.bar, clear: /\|/, loose: /\|/ },
  ...TYPED,
  SPACES,
  ...OTHER_COMMAS.map((comma) => ({ separator: comma, clear: new RegExp(comma), loose: new RegExp(comma) })),
];

/** A comma in brackets, or before an ending as in `die Gabel, -n`, is part of the word. */
const GRAMMAR = /\([^()\n]{0,80}\)|\[[^[\]\n]{0,80}\]|, ?[-–¨"]{1,2}\p{L}{0,4}(?=\s|$)/gmu;
const SNIFFED = 50_000;
const QUOTED = /(^|[,;\t|] ?)"((?:[^"]|"")*)"(?= *(?:[,;\t|]|$))/gm;

export function guessSeparator(text: string): string {
  const lines = text
    .slice(0, SNIFFED)
    .replace(QUOTED, (_, before: string, cell: string) => before + cell.replace(/\P{L}+/gu, ' ').trim())
    .replace(GRAMMAR, '_')
    .split('\n')
    .filter((line) => /\p{L}/u.test(line) && !line.trimEnd().endsWith(':'));
  const holding = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const votes = lines.map(vote);
  const look = best(LOOKS, (one) => {
    const held = lines.filter((line) => one.clear.test(line) || one.loose.test(line)).length;
    return held + votes.filter((voted) => voted === one).length + (titled(lines, one.separator) ? 2 * lines.length : 0);
  });
  const common = Math.max(holding(look.clear), holding(look.loose)) > lines.length / 2;
  // In a list of bare words, `Hello, world` and `Star Wars: A New Hope` are phrases, but a tab or a dash is a clue.
  const telling = look !== SPACES && holding(look.clear) > (look === COLON ? lines.length / 3 : 0);
  // `rain, snow, fog` is no phrase just because a title stands over it.
  const runOn = lines.length === 2 && (lines[1] ?? '').split(look.separator).length > 2;
  return common || telling || runOn || titled(lines, look.separator) ? look.separator : SEPARATORS.none;
}

function titled(lines: string[], separator: string): boolean {
  return lines.slice(0, 10).some((line) => line.includes(separator) && namesBoth(line.split(separator)));
}

/** A line's own choice: a tab, or else the first clear separator, or else the first of any kind. */
function vote(line: string): Look | undefined {
  if (TAB.test(line)) return LOOKS[0];
  return earliest(line, LOOKS, 'clear') ?? earliest(line, LOOKS, 'loose');
}

function earliest(line: string, looks: Look[], how: 'clear' | 'loose'): Look | undefined {
  const present = looks.filter((look) => look[how].test(line));
  return present.length > 0 ? best(present, (look) => -line.search(look[how])) : undefined;
}

/** Parts a typed line at the first separator. People mix dashes and colons in one list, so either will do. A dash that was `chosen` may be a bare hyphen. */
export function splitOnce(line: string, separator: string, chosen = false): string[] {
  const look = TYPED.find((typed) => typed.separator === separator);
  const found = look
    ? (look.clear.exec(line) ??
      earliest(line, TYPED, 'clear')?.clear.exec(line) ??
      look.loose.exec(line) ??
      (chosen && look === DASH ? /-/.exec(line) : null))
    : { index: line.indexOf(separator), 0: separator };
  return found && found.index >= 0 ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}

/** Parts a line that lacks the list's separator at one that can hardly be anything else, since typed lists mix them. */
export function splitStray(line: string): string[] {
  const found = /\t|\s[-–—=]\s/.exec(line);
  return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}
