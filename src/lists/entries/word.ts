import { characters, composed, tidy } from '../../core/alphabet';
import { LIST_LIMITS } from '../options';
import type { WordFault } from '../reading';

export type CheckedWord = { ok: true; word: string } | { ok: false; reason: WordFault };

/** What needs a key. Modifier letters (ʼ, ー) and ordinal signs are shown from the start, like punctuation. */
export const LETTER = /(?![ªº])[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
export const TWO_LETTERS = new RegExp(`${LETTER.source}.*?${LETTER.source}`, 'u');

const SCRIPTS =
  'Latn Cyrl Grek Hebr Arab Armn Geor Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Khmr Mymr Hira Kana Hang Ethi Tibt Thaa Tfng Zyyy';

const BEYOND_LATIN = /[^ -ɏ]/;
let keyless: RegExp | undefined;

/** Whether a letter is of a script that has no keyboard. Chinese has too many for a phone. */
export function lacksKeyboard(text: string): boolean {
  // The expression takes long enough to make that it would delay a link's first word.
  if (!BEYOND_LATIN.test(text)) return false;
  keyless ??= new RegExp(`[^\\P{L}\\p{Lm}${SCRIPTS.replace(/(\w+) ?/g, '\\p{sc=$1}')}]`, 'u');
  return keyless.test(text);
}

/** Ligatures, full-width and styled letters, which text copied from a PDF or a chat is full of. */
const TYPESET = /[Ĳĳ\ufb00-\ufdff\ufe70-\ufefc\uff01-\uff9f\u{1d400}-\u{1d7ff}]+/gu;

/** A byte that did not decode, or a mark with no letter under it. */
const GARBLED = /[\ufffd\p{Cs}]|^\p{M}/u;

/** What a spreadsheet shows for a formula that fails, such as #N/A or #DIV/0!. */
export const SHEET_ERROR = /^#(?:N\/A|GETTING_DATA|[\p{Lu}/0¡¿]+[!?])$/u;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with the escape character.
const TERMINAL_CODE = /\x1b(?:\[[\d;:?]{0,60}[A-Za-z]|\(B)/g;

/** Output saved from a terminal holds colour codes, of which only the first character is invisible. */
export function withoutColours(text: string): string {
  return text.replace(TERMINAL_CODE, '');
}

export function checkWord(text: string): CheckedWord {
  const typed = tidy(text);
  const plain = typed.replace(TYPESET, (letters) => letters.normalize('NFKC'));
  const word = plain === typed ? typed : tidy(plain);
  if (tooLong(word)) return { ok: false, reason: 'too-long' };
  if (GARBLED.test(word) || SHEET_ERROR.test(word)) return { ok: false, reason: 'garbled' };
  if (lacksKeyboard(word)) return { ok: false, reason: 'no-keyboard' };
  if (!TWO_LETTERS.test(word)) return { ok: false, reason: 'too-short' };
  return { ok: true, word };
}

function tooLong(word: string): boolean {
  if (word.length <= LIST_LIMITS.word) return false;
  // Marks share a tile with their letter, but no script stacks them without end.
  return word.length > 4 * LIST_LIMITS.word || characters(word).length > LIST_LIMITS.word;
}

/** Like `tidy`, but keeps the joiners that hold 👩‍🎨 together and shape Persian. A clue has no tiles to spoil. */
export function tidyClue(text: string): string {
  const clue = composed(
    text.replace(/(?!\u200c|\u200d|\ufe0f|\s)[\p{Default_Ignorable_Code_Point}\p{Cc}]|\ufeff/gu, ''),
  )
    .replace(/\s+/g, ' ')
    .trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(clue) ? clue : '';
}

/** The first `limit` characters of tidy text, never half of an emoji. */
export function cut(text: string, limit: number): string {
  return text.length <= limit ? text : [...text.slice(0, 2 * limit)].slice(0, limit).join('').trimEnd();
}

export function filled(cell: string | undefined): boolean {
  return cell !== undefined && cell.trim() !== '';
}

/** Counts no further than a short sentence. */
export function wordCount(text = ''): number {
  return text.slice(0, 200).match(/\p{L}\S*/gu)?.length ?? 0;
}

/** In lower case and without accents, for comparing. */
export function bare(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
