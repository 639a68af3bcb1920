import sax from 'sax';
import { type Grid, type Row, Unreadable } from '../reading';
import { textOfHtml } from './html';

/** The text under each path of an element, such as `translation0/text`. An attribute's path ends in `@name`. */
type Texts = Map<string, string>;

const ENTRY = /^(?:kvtml\/entries\/entry|kvtml\/e|GLOSSARY\/INFO\/ENTRIES\/ENTRY)$/;
/** Elements that are told apart by their ids. */
const NUMBERED = ['translation', 'identifier'];
const DEEPEST = 50;

/** Reads kvtml 1 and 2 and Moodle glossaries. */
export function readXml(text: string): Grid {
  if (!/<(?:kvtml|GLOSSARY)[\s>]/.test(text)) throw new Unreadable('not-a-list');
  const rows: Row[] = [];
  let claimed: string | undefined;
  const rest = walk(text, (entry, line) => {
    claimed ??= entry.get('o@l');
    rows.push({ line, cells: cellsOf(entry) });
  });
  const common = { rows, titles: ['Word', 'Clue'], headings: [], remarks: [] };
  if (rest.has('GLOSSARY')) return { ...common, format: 'moodle', title: rest.get('GLOSSARY/INFO/NAME') };
  if (!rest.has('kvtml')) throw new Unreadable('not-a-list');
  const title = rest.get('kvtml/information/title') ?? rest.get('kvtml@title');
  claimed ??= rest.get('kvtml/identifiers/identifier0/locale')?.trim();
  return { ...common, format: 'kvtml', title, claimed };
}

function cellsOf(entry: Texts): string[] {
  const text = (path: string): string => entry.get(path)?.trim() ?? '';
  if (entry.has('CONCEPT'))
    return [textOfHtml(text('CONCEPT')).trim() || text('CONCEPT'), textOfHtml(text('DEFINITION'))];
  if (entry.has('o')) return [text('o'), text('t')];
  const [word = '', translation = '', ...more] = [0, 1, 2, 3].map((id) => text(`translation${id}/text`));
  // A comment is KHangMan's hint. The translation then gets a column of its own, so that it can still be chosen.
  const comment = text('translation0/comment');
  return [word, comment || translation, comment && translation, ...more];
}

/** Hands over each entry as it ends, since a tree of the whole file would not fit in a phone. Gives all that is no entry. */
function walk(text: string, onEntry: (entry: Texts, line: number) => void): Texts {
  const rest: Texts = new Map();
  const open: { texts: Texts; path: string; line: number; children: Map<string, number> }[] = [];
  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }) => {
    const { texts = rest, path: above = '', children = new Map<string, number>() } = open.at(-1) ?? {};
    const nth = children.get(name) ?? 0;
    children.set(name, nth + 1);
    const path = (above && `${above}/`) + name + (NUMBERED.includes(name) ? (attributes.id ?? nth) : '');
    // Of two elements with one path, the first is read.
    const own = ENTRY.test(path)
      ? { texts: new Map(), path: '' }
      : { texts: texts.has(path) ? new Map() : texts, path };
    if (open.push({ ...own, line: parser.line + 1, children: new Map() }) > DEEPEST) throw new Unreadable('not-a-list');
    own.texts.set(own.path, '');
    for (const [attribute, value] of Object.entries(attributes)) own.texts.set(`${path}@${attribute}`, String(value));
  };
  const take = (piece: string): void => {
    const { texts, path = '' } = open.at(-1) ?? {};
    texts?.set(path, texts.get(path) + piece);
  };
  parser.ontext = take;
  parser.oncdata = take;
  parser.onclosetag = () => {
    const closed = open.pop();
    if (closed?.path === '') onEntry(closed.texts, closed.line);
  };
  parser.onerror = () => {
    throw new Unreadable('damaged');
  };
  // Files edited by hand have space before the declaration, stray control characters and bare ampersands.
  const ampersand = text.includes('<![CDATA[') ? '&' : '&amp;';
  parser
    .write(
      text
        .trimStart()
        .replace(/(?![\t\n])\p{Cc}/gu, '')
        .replace(/&(?=\s)/g, ampersand),
    )
    .close();
  return rest;
}
