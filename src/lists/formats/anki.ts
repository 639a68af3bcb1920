import { BLANK, blanked } from '../entries/puzzle';
import { checkWord, filled } from '../entries/word';
import { SEPARATORS } from '../options';
import type { Grid } from '../reading';
import { readDelimited } from './delimited';
import { textOfHtml } from './html';
import { guessSeparator } from './separator';

const NAMED = new Map(Object.entries({ tab: '\t', comma: ',', semicolon: ';', colon: ':', pipe: '|', space: ' ' }));

/** Reads "Notes in Plain Text", whose opening lines say which columns are not fields. */
export function readAnki(text: string, chosen?: string): Grid {
  const lines = text.split('\n');
  const settings = new Map<string, string>();
  for (const [at, line] of lines.entries()) {
    if (filled(line) && !line.startsWith('#')) break;
    const [, name, value = ''] = /^#([a-z ]+):(.*)/i.exec(line) ?? [];
    if (name) settings.set(name.toLowerCase(), value.trim() || value);
    // A guid may begin with the same sign as a comment.
    else if (line.includes('\t')) break;
    lines[at] = '';
  }
  const body = lines.join('\n');
  const declared = settings.get('separator') ?? '';
  const separator = chosen ?? NAMED.get(declared.toLowerCase()) ?? (declared.charAt(0) || guessSeparator(body));
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
  const others = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const fieldsOf = (cells: string[]): string[] => cells.filter((_, column) => !others.includes(column));
  const shown = settings.get('html')?.toLowerCase() === 'false' ? String : textOfHtml;
  const { rows: notes, remarks } = readDelimited(body, separator === SEPARATORS.none ? '\u001f' : separator);
  const rows = notes.map(({ line, cells }) => {
    const fields = fieldsOf(cells).map((field) => withoutSounds(shown(field)));
    return { line, cells: [...(cloze(fields[0] ?? '') ?? fields.slice(0, 1)), ...fields.slice(1)] };
  });
  const title = settings.get('deck') ?? notes[0]?.cells[columnOf('deck')];
  const titles = fieldsOf(settings.get('columns')?.split(separator) ?? []);
  return { format: 'anki', rows, titles, headings: [], remarks, separator, title };
}

/** What is only played or spoken is left out, unless a field has no other text. */
function withoutSounds(field: string): string {
  const unspoken = field.replace(/\[sound:[^[\]]*\]|\[anki:tts[^[\]]*\][^[\]]*\[\/anki:tts\]/g, '');
  return filled(unspoken) ? unspoken : field.replace(/\[(?:sound:|\/?anki:)[^[\]]*\]/g, '');
}

/** `The {{c1::heart::organ}} pumps` is the word heart with the sentence as its clue. The first cloze that is a word is taken. */
function cloze(field: string): [word: string, clue: string] | undefined {
  const open: { start: number; hinting: boolean }[] = [];
  const hidden: [start: number, end: number][] = [];
  let sentence = '';
  for (const piece of field.split(/(\{\{c\d+::|\}\}|::)/)) {
    const inner = open.at(-1);
    if (/^\{\{c\d+::$/.test(piece)) open.push({ start: sentence.length, hinting: false });
    else if (inner && piece === '::') inner.hinting = true;
    else if (inner && piece === '}}') hidden.push([open.pop()?.start ?? 0, sentence.length]);
    else if (!inner?.hinting) sentence += piece;
  }
  const playable = ([start, end]: [number, number]): boolean =>
    end - start < 400 && checkWord(sentence.slice(start, end)).ok;
  const [start, end] = hidden.find(playable) ?? hidden[0] ?? [];
  if (end === undefined) return undefined;
  const word = sentence.slice(start, end);
  const clue = sentence.slice(0, start) + BLANK + sentence.slice(end);
  return [word, word.length < 400 ? blanked(clue, word.trim()) : clue];
}
