// Fills the built page of one assignment, which is the game without its packs and its other modes.
import { strFromU8 } from 'fflate';
import { drawingFile, drawingKey, splitClue } from '../content/emoji';
import type { Entry } from '../core/deck';

/** The empty page, among the site's files. */
export const TEMPLATE = 'assignment.txt';
export const NOTICES = 'third-party-notices.txt';
/** Stands in the empty page before the name of a file of the site's that belongs inside it. */
export const INLINE = 'site-file:';
/** The files that hold the drawings, in the order of `drawingFile`, are named in this attribute. */
export const DRAWINGS = 'data-drawings';

/** Reads one of the site's files. */
export type ReadFile = (name: string) => Promise<Uint8Array>;

/** What the page is told. */
export interface Filling {
  /** The part of the assignment's link after `#`. */
  link: string;
  /** Where a result's link leads. */
  address: string;
  /** It reports to a learning platform. */
  platform: boolean;
  /** The shapes of its words' pictures, by `drawingKey`. */
  drawings: Record<string, string>;
  notices: string;
}

export interface PageOrder extends Pick<Filling, 'link' | 'address'> {
  title: string;
  entries: Entry[];
  /** What to do where scripts do not run, and the language that this is in. */
  noScripts: string;
  locale: string;
}

/** For HTML and XML alike. XML has no way to write the two characters that end the first plane. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\ufffe\uffff]|\p{Cs}/gu, '');
}

const TYPES: Record<string, string> = { mp3: 'audio/mpeg', woff2: 'font/woff2' };

async function drawingsOf(entries: Entry[], files: string[], read: ReadFile): Promise<Filling['drawings']> {
  const emoji = [...new Set(entries.flatMap(({ clue = '' }) => splitClue(clue).emoji ?? []))];
  const needed = [...new Set(emoji.map(drawingFile))];
  const held = await Promise.all(needed.map(async (nth) => JSON.parse(strFromU8(await read(files[nth] ?? '')))));
  const shapes: Record<string, string> = Object.assign({}, ...held);
  return Object.fromEntries(emoji.map(drawingKey).flatMap((key) => (shapes[key] ? [[key, shapes[key]]] : [])));
}

export async function assignmentPage(order: PageOrder, platform: boolean, read: ReadFile): Promise<string> {
  const [template = '', notices = ''] = (await Promise.all([TEMPLATE, NOTICES].map(read))).map((bytes) =>
    strFromU8(bytes),
  );
  const inline = new RegExp(`${INLINE}([\\w/-]+\\.(\\w+))`, 'g');
  const addresses = new Map<string, string>();
  for (const [marker, name = '', type = ''] of template.matchAll(inline))
    addresses.set(marker, `data:${TYPES[type]};base64,${btoa(strFromU8(await read(name), true))}`);
  const files = template.match(new RegExp(`${DRAWINGS}="([^"]*)"`))?.[1]?.split(' ') ?? [];
  const { link, address, title, noScripts, locale } = order;
  const filling: Filling = { link, address, platform, notices, drawings: await drawingsOf(order.entries, files, read) };
  const fields: Record<string, string> = {
    '@TITLE@': escaped(title),
    '@NO_SCRIPTS@': escaped(noScripts),
    '<html lang="en"': `<html lang="${escaped(locale)}"`,
    '"@FILLING@"': JSON.stringify(filling).replaceAll('<', '\\u003c'),
  };
  // Each is one pass, and the user's text comes last, so that nothing in it is taken for a marker.
  return template
    .replace(inline, (marker) => addresses.get(marker) ?? '')
    .replace(new RegExp(Object.keys(fields).join('|'), 'g'), (marker) => fields[marker] ?? '');
}

/** Whether a file's text is a page that `assignmentPage` made. */
export function isAssignmentPage(text: string): boolean {
  return text.includes('<script type="application/json" id="filling">');
}
