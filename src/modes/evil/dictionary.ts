import text from '../../../assets/dictionary/evil.txt?raw';
import { alphabetFor } from '../../content/languages';
import { type Lexicon, lexiconOf } from '../../core/solver/lexicon';

/** Base forms that people know, the most familiar first. */
export const WORDS: string[] = text.match(/.+/g) ?? [];

let latest: { key: string; lexicon: Lexicon } | undefined;

/** A round needs only the words of its length, which are quick to index. */
export function lexiconFor(length: number, resting: string[] = []): Lexicon {
  const key = [length, ...resting].join();
  if (latest?.key !== key) {
    const words = WORDS.filter((word) => word.length === length && !resting.includes(word));
    latest = { key, lexicon: lexiconOf(words, alphabetFor('en')) };
  }
  return latest.lexicon;
}
