import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { NOTES, PROBLEMS } from '../lists/english';
import { LIST_LIMITS } from '../lists/options';
import { type Reading, readList } from '../lists/read';
import { Complaint, counted, warn } from './output';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

/** The reader tidies every text that it returns, so none of it holds a control character. */
export async function readListFile(file: string, language?: string): Promise<Reading> {
  const bytes = await bytesOf(file);
  if (bytes.length === 0) throw new Complaint(`${file}: The file is empty.`);
  const reading = await readList(bytes, { language });
  if (!reading.ok) throw new Complaint(`${file}: ${PROBLEMS[reading.problem]}`);
  return reading;
}

/** For commands that use a list without showing it: nothing is dropped or respelled in silence. */
export async function readListAndWarn(file: string, language?: string): Promise<Reading> {
  const reading = await readListFile(file, language);
  const { length } = reading.skipped;
  if (length > 0) warn(`${file}: Skipped ${counted(length, 'line')}. "hangman check" says why.`);
  warnOfNotes(file, reading);
  return reading;
}

/** Each kind once, at its first line. */
export function warnOfNotes(file: string, { notes }: Reading): void {
  const told = new Set<string>();
  for (const { line, note } of notes) {
    if (!told.has(note)) warn(`${file}, line ${line}: ${NOTES[note]}`);
    told.add(note);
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
