import { NOTES, REASONS } from '../lists/english';
import type { Reading } from '../lists/read';
import { fileAndFlagsOf } from './flags';
import { readListFile, warnOfNotes } from './list';
import { counted, say } from './output';

export async function check(args: string[]): Promise<void> {
  const { file, flags } = fileAndFlagsOf(args, { language: 'string', json: 'boolean' });
  const reading = await readListFile(file, flags.language);
  if (!flags.json) return say(report(reading));
  const skipped = reading.skipped.map(({ line, text, reason }) => ({ line, text, reason: REASONS[reason] }));
  say(JSON.stringify({ language: reading.language, entries: reading.entries, skipped }));
  warnOfNotes(file, reading);
}

function report({ title, language, format, encoding, entries, skipped, notes }: Reading): string {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
  const words = entries.map(({ word, clue }) => (clue ? `${word}\t${clue}` : word));
  const reasons = skipped.map(({ line, text, reason }) => `Line ${line}, "${text}": ${REASONS[reason]}`);
  const remarks = notes.map(({ line, note }) => `Line ${line}: ${NOTES[note]}`);
  return [
    ...(title ? [`Title: ${title}`] : []),
    `Language: ${language}`,
    `Format: ${encoding ? `${format}, ${encoding}` : format}`,
    ...section(`${counted(entries.length, 'entry', 'entries')}:`, words),
    ...section(`${counted(skipped.length, 'line')} skipped:`, reasons),
    ...section('Notes:', remarks),
  ].join('\n');
}
