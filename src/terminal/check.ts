import { REASONS, REMARKS } from '../lists/english';
import { puzzleOf } from '../lists/entries/puzzle';
import type { Reading } from '../lists/read';
import { fileAndFlagsOf } from './flags';
import { LIST_FLAGS, optionsOf, readListFile, warnOfRemarks } from './list';
import { counted, say } from './output';

export async function check(args: string[]): Promise<void> {
  const { file, flags } = fileAndFlagsOf(args, { ...LIST_FLAGS, json: 'boolean' });
  const reading = await readListFile(file, optionsOf(flags));
  if (!flags.json) return say(report(reading));
  const skipped = reading.skipped.map(({ line, text, reason }) => ({ line, text, reason: REASONS[reason] }));
  say(JSON.stringify({ language: reading.language, entries: reading.entries, skipped }));
  warnOfRemarks(file, reading);
}

function report(reading: Reading): string {
  const { title, language, format, encoding, entries, skipped, remarks } = reading;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
  const words = entries.map((entry) => {
    const given = entry.word.slice(0, puzzleOf(entry, reading).article).trim();
    return [entry.word, entry.clue, given && `given: ${given}`, entry.note && `note: ${entry.note}`]
      .filter(Boolean)
      .join('\t');
  });
  const reasons = skipped.map(({ line, text, reason }) => `Line ${line}, "${text}": ${REASONS[reason]}`);
  const remarked = remarks.map(({ line, remark }) => `Line ${line}: ${REMARKS[remark]}`);
  return [
    ...(title ? [`Title: ${title}`] : []),
    `Language: ${language}`,
    `Format: ${encoding ? `${format}, ${encoding}` : format}`,
    ...section(`${counted(entries.length, 'entry', 'entries')}:`, words),
    ...section(`${counted(skipped.length, 'line')} skipped:`, reasons),
    ...section('Notes:', remarked),
  ].join('\n');
}
