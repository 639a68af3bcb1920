export const LIST_LIMITS = {
  /** Of a file, of a workbook once unzipped, and of a link once inflated. */
  bytes: 10 * 1024 * 1024,
  entries: 100_000,
  /** Characters. */
  word: 80,
  clue: 500,
  name: 80,
} as const;

/** What may part a word from its clue. Any other text works too. Under `none` each line is one entry. */
export const SEPARATORS = {
  none: '\n',
  tab: '\t',
  comma: ',',
  semicolon: ';',
  dash: ' - ',
  colon: ':',
  equals: '=',
  bar: '|',
} as const;

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'macintosh',
  'ibm850',
  'ibm866',
  'iso-8859-2',
  'koi8-r',
  'shift_jis',
  'euc-kr',
  'euc-kr',
  'gb18030',
  'big5',
] as const;

/** Whatever is left out is worked out from the list. */
export interface ReadOptions {
  language?: string;
  /** Accented letters get keys of their own. */
  strict?: boolean;
  separator?: string;
  encoding?: string;
  /** Words and clues change places. */
  swap?: boolean;
}
