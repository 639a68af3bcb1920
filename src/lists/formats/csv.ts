import { guard } from '../formula';
import { type Playable, SWITCH_NAMES, type Switches, switchesOf } from '../options';

const TITLES = 'Word,Clue';
/** The title of an empty last column, which carries the language and the switches. Sorting the rows leaves it alone. */
const SETTINGS = /^Hangman: ([a-z]{2,3})((?: \w+)*)$/;

/** The byte order mark makes Excel read UTF-8. The header and the quotes leave `readList` nothing to guess. */
export function writeCsv(list: Playable): string {
  const settings = ['Hangman:', list.language, ...SWITCH_NAMES.filter((name) => list[name])].join(' ');
  const lines = list.entries.map(
    ({ word, clue = '', note = '' }) => `${[word, clue, note].map(quoted).join(',')},\r\n`,
  );
  return `\ufeff${TITLES},Note,${settings}\r\n${lines.join('')}`;
}

/** Whether a text begins as an export does. Those of the first release have only two columns. */
export function isExport(head: string): boolean {
  return [`${TITLES}\r\n"`, `${TITLES},Note,Hangman:`].some((start) => head.replace('\ufeff', '').startsWith(start));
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
