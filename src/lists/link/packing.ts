// What every link shares: `<kind>=<version>.<checksum><data>`, and finding one in a message.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashOf, hex } from '../../core/hash';
import { feed, Meter } from '../inflate';

export function pack(kind: string, version: number, payload: string): string {
  const data = toLetters(deflateSync(strToU8(payload), { level: 9 }));
  return `${kind}=${version}.${hex(hashOf(data))}${data}`;
}

/** Reads what follows `<kind>=`, whatever comes after the link. It throws if the data is not sound, or inflates too far. */
export function unpack(text: string, latest: number): { payload: string; checksum: string } | 'newer' | 'cut' {
  // Mail wraps long lines, and marks those that it quotes.
  const pieces = (/^[\dA-Za-z.\s>]*/.exec(text)?.[0] ?? '').split(/[\s>]+/);
  const [head, version, checksum = ''] = /^(\d+)(?:\.([\da-f]{8}))?/.exec(pieces.join('')) ?? [''];
  if (Number(version) > latest) return 'newer';
  const data = Number(version) >= 1 ? dataIn(pieces, head.length, checksum) : undefined;
  return data ? { payload: inflate(fromLetters(data)), checksum } : 'cut';
}

/** The next line may be more of the link or the rest of the message. The link ends where its checksum is met. */
function dataIn(pieces: string[], skip: number, checksum: string): string | undefined {
  let [data, passed, hash] = ['', 0, hashOf('')];
  for (const piece of pieces) {
    const [letters = '', sentence] = piece.slice(Math.max(0, skip - passed)).split('.');
    passed += piece.length;
    data += letters;
    hash = hashOf(letters, hash);
    if (hex(hash) === checksum) return data;
    if (sentence !== undefined) break;
  }
  return undefined;
}

function inflate(bytes: Uint8Array): string {
  const pieces: string[] = [];
  feed(new Inflate(new Meter().textInto((text) => pieces.push(text))), bytes);
  return pieces.join('');
}

/** Base 64 in letters and digits alone: chat apps read `_` as italics and drop a closing `-`. */
function toLetters(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${'Z+/'.indexOf(sign)}`);
}

function fromLetters(letters: string): Uint8Array {
  return strToU8(atob(letters.replace(/Z([012])/g, (_, digit: string) => 'Z+/'.charAt(Number(digit)))), true);
}
