import { DICTIONARY } from '../../content/dictionary';
import { alphabetFor } from '../../content/languages';
import { type Lexicon, lexiconOf } from '../../core/solver/lexicon';

export { EVIL_LEVELS, evilRound, wordsLeft } from '../../core/solver/adversary';
export { playEvil } from './rules';

const lexicons = new Map<number, Lexicon>();

/** A round needs only the words of its length, which are quick to index. */
export function lexiconFor(length: number): Lexicon {
  const lexicon =
    lexicons.get(length) ??
    lexiconOf(
      DICTIONARY.filter((word) => word.length === length),
      alphabetFor('en'),
    );
  lexicons.set(length, lexicon);
  return lexicon;
}
