import { best, likeness, sampleOf } from '../entries/language';
import { Unreadable } from '../reading';

interface Decoded {
  text: string;
  encoding: string;
  guessed: boolean;
}

const WESTERN = ['en', 'fr', 'es', 'de', 'pt', 'it', 'sv', 'da', 'is'];
const CENTRAL = ['pl', 'cs', 'sk', 'hu', 'hr', 'ro'];

/** Code pages with the languages written in them, likeliest first. */
const CODE_PAGES: Record<string, string[]> = {
  'windows-1252': WESTERN,
  'windows-1250': CENTRAL,
  'windows-1251': ['ru', 'uk', 'be', 'sr', 'mk'],
  'windows-1253': ['el'],
  'windows-1254': ['tr'],
  'windows-1255': ['he'],
  'windows-1256': ['ar', 'fa', 'ur'],
  'windows-1257': ['lt', 'lv', 'et'],
  'windows-874': ['th'],
  macintosh: WESTERN,
  ibm850: WESTERN,
  ibm866: ['ru'],
  'iso-8859-2': CENTRAL,
  'koi8-r': ['ru'],
  shift_jis: ['ja'],
  'euc-kr': ['ko'],
};

/** The upper half of Excel's "CSV (MS-DOS)", which `TextDecoder` lacks. */
const IBM850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const SNIFFED = 16_384;
const BETWEEN_WORDS = /[^A-Za-z\u0080-\uffff]|[\s’“”„–—…«»¿¡°€£•]/;

/** A byte order mark, then UTF-8 if the bytes allow it, then the code page in which the words look like words. */
export function decode(bytes: Uint8Array, chosen?: string, language?: string): Decoded {
  const certain = chosen ?? marked(bytes);
  if (certain) return { text: decodeAs(bytes, certain), encoding: certain, guessed: false };
  const text = decodeAs(bytes, 'utf-8');
  if (mostlySound(text)) return { text, encoding: 'utf-8', guessed: false };
  const encoding = codePage(bytes, language);
  return { text: decodeAs(bytes, encoding), encoding, guessed: true };
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  if (encoding === 'ibm850') {
    const units = Uint16Array.from(bytes, (byte) => (byte < 128 ? byte : IBM850.charCodeAt(byte - 128)));
    return new TextDecoder('utf-16le').decode(units);
  }
  const decoder = decoderFor(encoding);
  if (!decoder) throw new Unreadable('unknown-encoding');
  // Unless it is streaming, Node 20 reads windows-1252 as Latin-1 and loses œ and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function decoderFor(encoding: string): TextDecoder | undefined {
  try {
    return new TextDecoder(encoding);
  } catch {
    return undefined;
  }
}

function marked(bytes: Uint8Array): string | undefined {
  const [a, b, c] = bytes;
  if (a === 0xff && b === 0xfe) return 'utf-16le';
  if (a === 0xfe && b === 0xff) return 'utf-16be';
  if (a === 0xef && b === 0xbb && c === 0xbf) return 'utf-8';
  // Without a mark, UTF-16 shows by the high byte of each pair, which is below 7 from Latin to Arabic.
  const head = bytes.subarray(0, 512);
  const low = (side: number): boolean =>
    head.filter((byte, at) => at % 2 === side && byte < 7).length > head.length / 3;
  if (low(1)) return 'utf-16le';
  return low(0) ? 'utf-16be' : undefined;
}

/** One bad byte in a UTF-8 file should cost one word, where a code page would misspell all the others. */
function mostlySound(text: string): boolean {
  if (!text.includes('\ufffd')) return true;
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 127) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

function codePage(bytes: Uint8Array, language = ''): string {
  const firstHigh = bytes.findIndex((byte) => byte > 127);
  const start = Math.max(0, firstHigh - 80);
  const sniffed = bytes.subarray(start, start + SNIFFED);
  const all = Object.entries(CODE_PAGES);
  const native = all.filter(([, languages]) => languages.includes(language));
  const label = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(decodeAs(bytes.subarray(0, 200), 'utf-8'))?.[1];
  const declared = decoderFor(label ?? 'utf-8')?.encoding ?? 'utf-8';
  const pages = native.length > 0 ? native : all;
  if (!declared.startsWith('utf')) pages.unshift([declared, all.flatMap(([, languages]) => languages)]);
  const [encoding] = best([...pages.entries()], ([rank, [page, languages]]) => {
    const words = decodeAs(sniffed, page)
      .split(BETWEEN_WORDS)
      .filter((word) => /[^ -~]/.test(word));
    // A wrong code page puts symbols and capitals in the middle of words.
    const sound = words.filter((word) => !/[^\p{L}\p{M}]|\p{Ll}\p{Lu}/u.test(word));
    const sample = sampleOf(sound);
    const fit = Math.max(...languages.map((candidate) => likeness(sample, candidate))) / (sample.length || 1);
    return (fit * sound.length - (words.length - sound.length)) / (words.length || 1) - rank / 30;
  })[1];
  return encoding;
}
