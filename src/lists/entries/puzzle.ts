import type { Entry } from '../../core/deck';
import { articleOf } from './articles';
import { bare, LETTER } from './word';

export const BLANK = '___';
/** Scripts that put no space between a word and what follows it. */
const UNSPACED = /[\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** What a player is given of an entry: the length of its open article, and a clue that does not give the word away. */
export function puzzleOf(
  { word, clue }: Entry,
  { language, givesArticles }: { language: string; givesArticles?: boolean },
): { article: number; clue: string | undefined } {
  const { length } = articleOf(word, language);
  const safe = clue && blanked(clue, word.slice(length));
  return { article: givesArticles ? length : 0, clue: safe === BLANK ? undefined : safe };
}

/** Blanks an answer in any case and with any accents. A short one must stand alone, or `art` would spoil `party`. */
export function blanked(clue: string, answer: string): string {
  const [text, sought] = [comparable(clue), comparable(answer)];
  if (!text.includes(sought)) return clue;
  const anywhere = sought.length >= 6 || UNSPACED.test(answer);
  let [shown, from] = ['', 0];
  for (let at = text.indexOf(sought); sought && at >= 0; at = text.indexOf(sought, Math.max(from, at + 1))) {
    const end = at + sought.length;
    const ending = /^\p{L}*/u.exec(text.slice(end, end + 5))?.[0] ?? '';
    const inflected = sought.length >= 4 ? ending.length <= 3 : ending === '' || (ending === 's' && sought.length > 2);
    if (anywhere || (inflected && !LETTER.test(text.charAt(at - 1))))
      [shown, from] = [shown + clue.slice(from, at) + BLANK, end];
  }
  return shown + clue.slice(from);
}

/** Every letter of a Greek or Russian clue comes here, and looking it up is much faster than taking it apart again. */
const bareLetters = new Map([['’', "'"]]);

function bareLetter(letter: string): string {
  if (!bareLetters.has(letter)) bareLetters.set(letter, bare(letter).slice(0, 1) || letter);
  return bareLetters.get(letter) ?? letter;
}

/** Keeps the length of the text, so that a place in one is the same place in the other. */
function comparable(text: string): string {
  return text.replace(/[A-ZÀ-ӿḀ-ῼ’]/g, bareLetter);
}
