import { languageOf } from '../content/language-tags';
import { byLine, checkPairs } from './entries/check';
import { readColumns } from './entries/columns';
import { unstacked } from './entries/sections';
import { withoutColours } from './entries/word';
import { isExport } from './formats/csv';
import { LIST_LIMITS, NEW_SWITCHES, type ReadOptions, SWITCH_NAMES } from './options';
import { type Failure, type Grid, type Parsed, type Reading, Unreadable } from './reading';

export type { ReadOptions } from './options';
export type { Failure, Reading } from './reading';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Also the wrapper of a workbook that has a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const XML = /^\s*<(?:\?xml|!doctype|!--|kvtml|glossary|html|svg)/i;
const ANKI = /^\s*#(?:separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column):/i;
/** An array or an object, perhaps after comments and the start of an assignment. `[Animals]` is a heading. */
const JSON_LIKE =
  /^(?:\s*(?:#|\/\/|```).*\n)*\s*(?:[\w .:<>[\]]+=\s*|export default )?(?:\[\s*(?:\/\/.*\s*)?(?:["'{]|\[\s*["'\d])|\{\s*(?:"[^"\n]*"|'[^'\n]*'|\w+)\s*:)/;
const OTHER_DOCUMENT = /^\s*(?:%PDF-|\{\\rtf)/;
/** Moodle writes a glossary's pictures into its export. */
const PICTURES = /<CONTENTS>|;base64,/;
/** Excel may save every row of a sheet, however empty. */
const MOST_LINES = 1_100_000;

/** Reads a file's bytes or pasted text into entries. It rejects only if a format's code cannot be loaded. */
export async function readList(input: Uint8Array | string, options: ReadOptions = {}): Promise<Reading | Failure> {
  const asked = options.language ? languageOf(options.language) : undefined;
  if (options.language && !asked) return { ok: false, problem: 'unknown-language' };
  const language = asked === 'und' ? undefined : asked;
  const parsed = await parseList(input, { ...options, language });
  if (!parsed.ok) return parsed;
  const { pairs, layout: _, switches: stated, ...facts } = parsed;
  const switches = { ...NEW_SWITCHES, ...stated };
  for (const name of SWITCH_NAMES) switches[name] = options[name] ?? switches[name];
  const checked = checkPairs(pairs, { ...switches, language, claimed: facts.claimed });
  const skipped = checked.skipped && byLine([...facts.skipped, ...checked.skipped]);
  if (!checked.ok) return skipped ? { ...checked, skipped } : checked;
  return { ...facts, ...checked, skipped: skipped ?? [], remarks: byLine([...facts.remarks, ...checked.remarks]) };
}

/** As far as the words and clues as they are written, which is what the editor shows. */
export async function parseList(input: Uint8Array | string, options: ReadOptions): Promise<Parsed | Failure> {
  try {
    const read = await gridOf(input, options);
    const grid = options.wordColumn === undefined ? unstacked(read) : read;
    if (grid.rows.length > LIST_LIMITS.rows) throw new Unreadable('too-many-rows');
    return readColumns(grid, options);
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: error.problem };
    // A line of megabytes can overflow the stack of a regular expression.
    if (error instanceof RangeError) return { ok: false, problem: 'not-a-list' };
    throw error;
  }
}

async function gridOf(input: Uint8Array | string, options: ReadOptions): Promise<Grid> {
  const start = (length: number): string =>
    typeof input === 'string' ? input.slice(0, length) : new TextDecoder().decode(input.subarray(0, length));
  const limit = isExport(start(40)) ? LIST_LIMITS.exportBytes : LIST_LIMITS.bytes;
  if (input.length > limit || (typeof input === 'string' && new TextEncoder().encode(input).length > limit))
    throw new Unreadable(
      start(400).includes('<GLOSSARY') && PICTURES.test(start(limit)) ? 'too-many-pictures' : 'too-big',
    );
  if (typeof input === 'string') return gridOfText(withoutColours(input), options);
  const startsWith = (magic: number[]): boolean => magic.every((byte, at) => input[at] === byte);
  if (startsWith(ZIP)) return (await import('./formats/xlsx')).readXlsx(input, options.sheet);
  if (startsWith(OLD_OFFICE)) throw new Unreadable('old-excel');
  const { decode, detect } = await import('./formats/decode');
  const encoding = options.encoding || detect(input, options.language);
  if (!encoding) throw new Unreadable('not-a-list');
  const text = decode(input, encoding);
  if (text === undefined) throw new Unreadable('unknown-encoding');
  const grid = await gridOfText(withoutColours(text), options);
  if (!options.encoding && !encoding.startsWith('utf')) grid.remarks.unshift({ line: 1, remark: 'encoding-guessed' });
  return { ...grid, encoding };
}

async function gridOfText(raw: string, { separator }: ReadOptions): Promise<Grid> {
  const text = raw
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\u00a0', ' ');
  const head = text.slice(0, 4096);
  const controls = head.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + head.length / 50 || OTHER_DOCUMENT.test(head)) throw new Unreadable('not-a-list');
  if (XML.test(head)) return (await import('./formats/xml')).readXml(text);
  if (!separator && JSON_LIKE.test(head)) return (await import('./formats/json')).readJson(text);
  if (exceeds(text, /\n/g, MOST_LINES)) throw new Unreadable('too-many-lines');
  if (exceeds(text, /[^\s,;].*/g, LIST_LIMITS.rows)) throw new Unreadable('too-many-rows');
  if (ANKI.test(head)) return (await import('./formats/anki')).readAnki(text, separator || undefined);
  return (await import('./formats/text')).readText(text, separator || undefined);
}

function exceeds(text: string, pattern: RegExp, most: number): boolean {
  let count = 0;
  while (count <= most && pattern.test(text)) count += 1;
  return count > most;
}
