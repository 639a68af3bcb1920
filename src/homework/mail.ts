// Takes off a pasted chat or mailbox what mail and its filters do to a link.
const BASE_64 = /^(?:[\dA-Za-z+/]{60,}\r?\n)+[\dA-Za-z+/]*/gm;

function decoded(block: string): string {
  const letters = block.replace(/\s/g, '');
  return atob(letters.slice(0, letters.length % 4 === 1 ? -1 : undefined));
}

/** The text with its links whole, but for breaks of line. The encoded parts of a mail's source follow it. */
export function unwrapped(text: string): string {
  return [text, ...(text.match(BASE_64) ?? []).map(decoded)]
    .join('\n.\n')
    .replace(/=\r?\n|<wbr ?\/?>|&(?:shy|#8203|#x200b);|\p{Default_Ignorable_Code_Point}/giu, '')
    .replace(/<br ?\/?>|&gt;|&nbsp;|=20/gi, ' ')
    .replace(/&(?:#61|#x3d|equals);/gi, '=')
    .replace(/%(?:25)*2E/gi, '.');
}

/** A line may break, and be marked as a quote, between any two characters. */
const broken = (text: string): string => [...text].join('[\\s>]{0,12}');
const anyOf = (...texts: string[]): string => `[\\s>]{0,12}(?:${texts.map(broken).join('|')})`;

const EQUALS = anyOf('=3D', '=', '%3D', '%253D', '%25253D', '-3D');
const HASH = `(?:#|${['%23', '%2523'].map(broken).join('|')})[\\s>]{0,12}`;
const VERSION_AND_CHECKSUM = `(?=[\\s>]*${broken('9.xxxxxxxx').replace('9', '\\d').replace('.', '\\.').replaceAll('x', '[\\da-f]')})`;

/** Matches where the data of a result link begins. Some filters take its `#`, and a soft break its `=`. */
export const RESULT_START = new RegExp(
  `${HASH}${broken('result')}${EQUALS}|${broken('result')}(?:${EQUALS})?${VERSION_AND_CHECKSUM}`,
  'i',
);
