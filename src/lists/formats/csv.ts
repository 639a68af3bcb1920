import type { Entry } from '../../core/deck';
import { guard } from '../formula';

const HEADER = 'Word,Clue\r\n';

/** The byte order mark makes Excel read UTF-8. The header and the quotes leave `readList` nothing to guess. */
export function writeCsv(entries: readonly Entry[]): string {
  const lines = entries.map(({ word, clue = '' }) => `${quoted(word)},${quoted(clue)}\r\n`);
  return `\ufeff${HEADER}${lines.join('')}`;
}

/** Whether a text begins as `writeCsv` begins one. */
export function isExport(head: string): boolean {
  return head.replace('\ufeff', '').startsWith(`${HEADER}"`);
}

function quoted(cell: string): string {
  return `"${guard(cell).replaceAll('"', '""')}"`;
}
