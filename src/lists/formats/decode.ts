import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ENCODINGS } from '../encodings';

const ESCAPE = 0x1b;
const SPACE = 0x20;

/** The detector's names for the encodings that need no guess, with ours. */
const UNICODE: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-32': 'utf-32',
};
const NAMES = { ...UNICODE, ...Object.fromEntries(ENCODINGS.map(({ name, detectedAs }) => [detectedAs, name])) };

/** The encoding that the detector names, among the code pages of the language if it has any. Nothing for a binary file. */
export function detect(bytes: Uint8Array, language = ''): string | undefined {
  const native = ENCODINGS.filter(({ languages }) => languages?.includes(language));
  const candidates = native.length > 0 ? [...ENCODINGS.filter(({ languages }) => !languages), ...native] : ENCODINGS;
  // Text that was saved from a terminal holds colour codes, which the detector would take for binary data.
  const { encoding } = chardet.detect(
    bytes.map((byte) => (byte === ESCAPE ? SPACE : byte)),
    {
      includeEncodings: [...Object.keys(UNICODE), ...candidates.map(({ detectedAs }) => detectedAs)],
      noMatchEncoding: native[0]?.detectedAs ?? 'cp1252',
      compatNames: false,
      maxBytes: Math.max(1, bytes.length),
    },
  );
  return NAMES[encoding ?? ''];
}

/** Nothing if there is no such encoding. */
export function decode(bytes: Uint8Array, encoding: string): string | undefined {
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : undefined;
}
