import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { PROBLEMS, REASONS, REMARKS } from '../lists/english';
import { best } from '../lists/entries/language';
import { LIST_LIMITS } from '../lists/options';
import { type Failure, type Reading, type ReadOptions, readList } from '../lists/read';
import type { Flags } from './flags';
import { Complaint, counted, warn } from './output';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

export const LIST_FLAGS = { language: 'string', 'no-notes': 'boolean', 'guess-articles': 'boolean' } as const;

export function optionsOf(flags: Flags<typeof LIST_FLAGS>): ReadOptions {
  const off = (flag: boolean | undefined): false | undefined => (flag ? false : undefined);
  return { language: flags.language, splitsNotes: off(flags['no-notes']), givesArticles: off(flags['guess-articles']) };
}

/** The reader tidies every text that it returns, so none of it holds a control character. */
export async function readListFile(file: string, options: ReadOptions): Promise<Reading> {
  const bytes = await bytesOf(file);
  if (bytes.length === 0) throw new Complaint(`${file}: The file is empty.`);
  const reading = await readList(bytes, options);
  if (!reading.ok) throw new Complaint(`${file}: ${PROBLEMS[reading.problem]}${commonestReason(reading)}`);
  return reading;
}

function commonestReason({ skipped = [] }: Failure): string {
  const groups = Object.keys(REASONS).map((name) => skipped.filter(({ reason }) => reason === name));
  const lines = best(groups, ({ length }) => length);
  const [first] = lines;
  return first ? ` ${counted(lines.length, 'line')} skipped, such as "${first.text}": ${REASONS[first.reason]}` : '';
}

/** For commands that use a list without showing it: nothing is dropped or respelled in silence. */
export async function readListAndWarn(file: string, options: ReadOptions = {}): Promise<Reading> {
  const reading = await readListFile(file, options);
  const { length } = reading.skipped;
  if (length > 0) warn(`${file}: Skipped ${counted(length, 'line')}. "hangman check" says why.`);
  warnOfRemarks(file, reading);
  return reading;
}

/** Each kind once, at its first line. */
export function warnOfRemarks(file: string, { remarks }: Reading): void {
  const told = new Set<string>();
  for (const { line, remark } of remarks) {
    if (!told.has(remark)) warn(`${file}, line ${line}: ${REMARKS[remark]}`);
    told.add(remark);
  }
}

/** Stops one byte past the limit, which is enough for the reader to refuse a file of any size. */
async function bytesOf(file: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await buffer(createReadStream(file, { end: LIST_LIMITS.exportBytes })));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Complaint(`${file}: ${FILE_FAULTS[code] ?? `The file cannot be read (${code}).`}`);
  }
}
