import type { Entry } from '../../core/deck';
import { guard } from '../formula';

/** The byte order mark makes Excel read UTF-8. The header and the quotes leave `readList` nothing to guess. */
export function writeCsv(entries: readonly Entry[]): string {
  const lines = entries.map(({ word, clue = '' }) => `${quoted(word)},${quoted(clue)}\r\n`);
  return `\ufeffWord,Clue\r\n${lines.join('')}`;
}

function quoted(cell: string): string {
  return `"${guard(cell).replaceAll('"', '""')}"`;
}
