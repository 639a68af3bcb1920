import { filled } from '../entries/columns';
import { SEPARATORS } from '../options';
import type { Pair, RawList } from '../reading';
import { readDelimited } from './delimited';
import { textOfHtml } from './html';
import { guessSeparator } from './separator';

const NAMED = new Map(Object.entries({ tab: '\t', comma: ',', semicolon: ';', colon: ':', pipe: '|', space: ' ' }));
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

/** Reads "Notes in Plain Text", whose opening lines say which columns are not fields. */
export function readAnki(text: string, chosen?: string): RawList {
  const lines = text.split('\n');
  const settings = new Map<string, string>();
  for (const [at, line] of lines.entries()) {
    const [, name, value = ''] = /^#([a-z ]+):(.*)/i.exec(line) ?? [];
    if (!name && filled(line)) break;
    if (name) settings.set(name.toLowerCase(), value.trim() || value);
    lines[at] = '';
  }
  const body = lines.join('\n');
  const declared = settings.get('separator') ?? '';
  const separator = chosen ?? NAMED.get(declared.toLowerCase()) ?? (declared.charAt(0) || guessSeparator(body));
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
  const others = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const shown = settings.get('html')?.toLowerCase() === 'false' ? String : textOfHtml;
  const { rows, notes } = readDelimited(body, separator === SEPARATORS.none ? '\u001f' : separator);
  let unread: number | undefined;
  const pairs = rows.map(({ line, cells }) => {
    const fields = cells.filter((_, column) => !others.includes(column));
    const [word = '', clue = ''] = fields.slice(0, 2).map((field) => shown(field).replace(/\[sound:[^[\]]*\]/g, ''));
    if (fields.slice(2).some(filled)) unread ??= line;
    return cloze(line, word) ?? { line, word, clue, rest: fields.find(filled) };
  });
  if (unread) notes.push({ line: unread, note: 'extra-columns' });
  const title = settings.get('deck') ?? rows[0]?.cells[columnOf('deck')];
  return { format: 'anki', pairs, headings: [], notes, separator, title };
}

/** `The {{c1::heart}} pumps blood` is the word heart, with the rest of the sentence as its clue. */
function cloze(line: number, text: string): Pair | undefined {
  const word = [...text.matchAll(CLOZE)][0]?.[1];
  if (word === undefined) return undefined;
  return { line, word, clue: text.replace(CLOZE, (_, hidden: string) => (hidden === word ? '___' : hidden)) };
}
