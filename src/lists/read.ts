import { languageOf } from '../content/language-tags';
import { tidy } from '../core/alphabet';
import { checkPairs, skip } from './entries/check';
import { cut, withoutColours } from './entries/word';
import { isExport } from './formats/csv';
import { LIST_LIMITS, type ReadOptions } from './options';
import { type Failure, type RawList, type Reading, Unreadable } from './reading';

export type { ReadOptions } from './options';
export type { Failure, Reading } from './reading';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Also the wrapper of a workbook that has a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const XML = /^\s*<(?:\?xml|!doctype|!--|kvtml|glossary|html|svg)/i;
const ANKI = /^\s*#(?:separator|html|columns|deck|notetype|tags|(?:guid|notetype|deck|tags) column):/i;
const OTHER_DOCUMENT = /^\s*(?:%PDF-|\{\\rtf|\{\s*"[^"\n]*"\s*:|\[\s*[{["])/;
/** Excel may save every row of a sheet, however empty. */
const MOST_LINES = 1_100_000;
/** Leaves room for repeats, and refuses the hopeless before any work is spent on them. */
const MOST_PAIRS = 2 * LIST_LIMITS.entries;

/** Reads a file's bytes or pasted text. It rejects only if a format's code cannot be loaded. */
export async function readList(input: Uint8Array | string, options: ReadOptions = {}): Promise<Reading | Failure> {
  try {
    const language = options.language ? languageOf(options.language) : undefined;
    if (options.language && !language) throw new Unreadable('unknown-language');
    const settled = { ...options, language: language === 'und' ? undefined : language };
    return finish(await rawListOf(input, settled), settled);
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: error.problem };
    // A line of megabytes can overflow the stack of a regular expression.
    if (error instanceof RangeError) return { ok: false, problem: 'not-a-list' };
    throw error;
  }
}

async function rawListOf(input: Uint8Array | string, options: ReadOptions): Promise<RawList & { encoding?: string }> {
  const head = typeof input === 'string' ? input.slice(0, 20) : new TextDecoder().decode(input.subarray(0, 20));
  const limit = isExport(head) ? LIST_LIMITS.exportBytes : LIST_LIMITS.bytes;
  if (input.length > limit) throw new Unreadable('too-big');
  if (typeof input === 'string') {
    if (new TextEncoder().encode(input).length > limit) throw new Unreadable('too-big');
    return rawListOfText(withoutColours(input), options);
  }
  const startsWith = (magic: number[]): boolean => magic.every((byte, at) => input[at] === byte);
  if (startsWith(ZIP)) return (await import('./formats/xlsx')).readXlsx(input);
  if (startsWith(OLD_OFFICE)) throw new Unreadable('old-excel');
  const { decode, detect } = await import('./formats/decode');
  const encoding = options.encoding || detect(input, options.language);
  if (!encoding) throw new Unreadable('not-a-list');
  const text = decode(input, encoding);
  if (text === undefined) throw new Unreadable('unknown-encoding');
  const list = await rawListOfText(withoutColours(text), options);
  if (!options.encoding && !encoding.startsWith('utf')) list.notes.unshift({ line: 1, note: 'encoding-guessed' });
  return { ...list, encoding };
}

async function rawListOfText(raw: string, { separator, swap = false }: ReadOptions): Promise<RawList> {
  const head = raw.slice(0, 4096);
  const controls = head.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + head.length / 50 || OTHER_DOCUMENT.test(head)) throw new Unreadable('not-a-list');
  const text = raw.replace(/^\ufeff+/, '').replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
  if (XML.test(head)) return (await import('./formats/xml')).readXml(text, swap);
  if (exceeds(text, /\n/g, MOST_LINES)) throw new Unreadable('too-many-lines');
  if (exceeds(text, /[^\s,;].*/g, MOST_PAIRS)) throw new Unreadable('too-many');
  if (ANKI.test(head)) return (await import('./formats/anki')).readAnki(text, separator || undefined);
  return (await import('./formats/text')).readText(text, separator || undefined);
}

function exceeds(text: string, pattern: RegExp, most: number): boolean {
  let count = 0;
  while (count <= most && pattern.test(text)) count += 1;
  return count > most;
}

function finish(
  list: RawList & { encoding?: string },
  { language, strict, swap, earlier = [] }: ReadOptions,
): Reading | Failure {
  const { format, separator, encoding, headings } = list;
  if (list.pairs.length > MOST_PAIRS) throw new Unreadable('too-many');
  const pairs = swap ? list.pairs.map((pair) => ({ ...pair, word: pair.clue, clue: pair.word })) : list.pairs;
  const before = earlier.map(({ word, clue = '' }) => ({ line: 0, word, clue }));
  const claimed = swap ? undefined : languageOf(list.claimed ?? '');
  const { alphabet, entries, ...checked } = checkPairs([...before, ...pairs], { language, claimed, strict });
  // This keeps every list's export within `exportBytes`, so what the game writes, it reads.
  if (entries.reduce((sum, { word, clue = '' }) => sum + word.length + clue.length, 0) > LIST_LIMITS.bytes)
    throw new Unreadable('too-big');
  const opening = headings.find(({ line }) => line < (pairs[0]?.line ?? 0));
  const title = cut(tidy(list.title ?? opening?.text ?? '').replace(/ ?:$/, ''), LIST_LIMITS.name);
  const unused = headings.filter((heading) => heading !== opening).map(({ line, text }) => skip(line, text, 'heading'));
  const skipped = [...unused, ...checked.skipped].sort((a, b) => a.line - b.line);
  if (entries.length === 0) return { ok: false, problem: 'no-words', skipped };
  const notes = [...list.notes, ...checked.notes].sort((a, b) => a.line - b.line);
  const found = { ...(title && { title }), ...(separator && { separator }), ...(encoding && { encoding }) };
  return { ok: true, language: alphabet.language, alphabet, entries, skipped, notes, format, ...found };
}
