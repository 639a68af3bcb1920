import { guard } from '../formula';
import { type Playable, SWITCH_NAMES, type Switches, switchesOf } from '../options';

/** The title of an empty last column, which carries the language and the switches. Sorting the rows leaves it alone. */
const SETTINGS = /^Hangman: ([a-z]{2,3})((?: \w+)*)$/;

/** What parts the columns for Excel in a browser's region: a semicolon where the comma marks decimals, and in Switzerland. */
export function separatorIn(region: string): string {
  return (0.5).toLocaleString(region).includes(',') || /-(CH|LI)\b/i.test(region) ? ';' : ',';
}

/** The byte order mark makes Excel read UTF-8. The header and the quotes leave `readList` nothing to guess. */
export function writeCsv(list: Playable, region = 'en'): string {
  const settings = ['Hangman:', list.language, ...SWITCH_NAMES.filter((name) => list[name])].join(' ');
  const rows = list.entries.map(({ word, clue = '', note = '' }) => [...[word, clue, note].map(quoted), '']);
  const lines = [['Word', 'Clue', 'Note', settings], ...rows].map((cells) => `${cells.join(separatorIn(region))}\r\n`);
  return `\ufeff${lines.join('')}`;
}

/** Whether a text begins as an export does. An export may have only its first two columns. */
export function isExport(head: string): boolean {
  return /^\ufeff?Word([,;])Clue(?:\r\n"|\1Note\1Hangman:)/.test(head);
}

/** What the header of an export says of its list. */
export function statedIn(titles: string[]): { language?: string; switches: Switches } | undefined {
  const [found, language, names = ''] = SETTINGS.exec(titles.findLast(Boolean) ?? '') ?? [];
  const on = Object.fromEntries(names.split(' ').map((name) => [name, true]));
  return found ? { language, switches: switchesOf(on) } : undefined;
}

/** A cell that no spreadsheet runs as a formula. */
export function quoted(cell: string): string {
  return `"${guard(cell).replaceAll('"', '""')}"`;
}
