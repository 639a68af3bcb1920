import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { type Pair, type RawList, Unreadable } from '../reading';
import { textOfHtml } from './html';

type Element = XmlElement | undefined;

/** Reads kvtml 1 and 2 and Moodle glossaries. */
export function readXml(text: string, swap: boolean): RawList {
  if (!/<(?:kvtml|GLOSSARY)[\s>]/.test(text)) throw new Unreadable('not-a-list');
  const root = rootOf(text);
  const common = { headings: [], notes: [] };
  if (root?.name === 'GLOSSARY') {
    const info = child(root, 'INFO');
    const pairs = pairsOf(text, children(child(info, 'ENTRIES'), 'ENTRY'), (entry) => [
      child(entry, 'CONCEPT')?.text,
      textOfHtml(child(entry, 'DEFINITION')?.text ?? ''),
    ]);
    return { ...common, format: 'moodle', pairs, title: child(info, 'NAME')?.text };
  }
  if (root?.name !== 'kvtml') throw new Unreadable('not-a-list');
  const old = children(root, 'e');
  if (old.length > 0) {
    const pairs = pairsOf(text, old, (entry) => [ownText(child(entry, 'o')), ownText(child(entry, 't'))]);
    const claimed = child(old[0], 'o')?.attributes.l;
    return { ...common, format: 'kvtml', pairs, title: root.attributes.title, claimed };
  }
  const pairs = pairsOf(text, children(child(root, 'entries'), 'entry'), (entry) => {
    const word = numbered(entry, 'translation', 0);
    const comment = child(word, 'comment')?.text.trim();
    const translation = child(numbered(entry, 'translation', 1), 'text')?.text.trim();
    // A comment is KHangMan's hint, but only a translation is fit to become the word.
    return [child(word, 'text')?.text, swap ? translation || comment : comment || translation];
  });
  const claimed = child(numbered(child(root, 'identifiers'), 'identifier', 0), 'locale')?.text.trim();
  return { ...common, format: 'kvtml', pairs, title: child(child(root, 'information'), 'title')?.text, claimed };
}

function rootOf(text: string): Element {
  const ampersand = text.includes('<![CDATA[') ? '&' : '&amp;';
  // Files edited by hand have space before the declaration, stray control characters and bare ampersands.
  const mended = text
    .trimStart()
    .replace(/(?![\t\n])\p{Cc}/gu, '')
    .replace(/&(?=\s)/g, ampersand);
  try {
    return parseXml(mended, { resolveUndefinedEntity: textOfHtml }).root ?? undefined;
  } catch {
    throw new Unreadable('damaged');
  }
}

/** The parser's own offsets take quadratic time once a file holds an emoji, so lines are counted here. */
function pairsOf(text: string, entries: XmlElement[], read: (entry: XmlElement) => (string | undefined)[]): Pair[] {
  const marks = text.matchAll(new RegExp(`\\n|<${entries[0]?.name}(?=[\\s/>])`, 'g'));
  let line = 1;
  return entries.map((entry) => {
    while (marks.next().value?.[0] === '\n') line += 1;
    const [word = '', clue = ''] = read(entry);
    return { line, word, clue };
  });
}

function children(parent: Element, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => node instanceof XmlElement && node.name === name,
  );
}

function child(parent: Element, name: string): Element {
  return children(parent, name)[0];
}

function numbered(parent: Element, name: string, id: number): Element {
  return children(parent, name).find(({ attributes }, at) => Number(attributes.id ?? at) === id);
}

/** In kvtml 1 a word's conjugations are nested inside it. */
function ownText(element: Element): string | undefined {
  return element?.children.map((node) => ('text' in node && !(node instanceof XmlElement) ? node.text : '')).join('');
}
