import type { Context } from '../../app/contract';
import type { Pack } from '../../content/words';

export interface Book {
  /** All the words that it has room for. */
  words: Pack;
  /** Those that he has won, the latest last. */
  won: Pack;
}

export function bookOf(pack: Pack, { found, settings }: Pick<Context, 'found' | 'settings'>): Book {
  const words = pack.filter(({ inFirstWords }) => inFirstWords);
  const byWord = new Map(words.map((entry) => [entry.word, entry]));
  return { words, won: (found[settings.language] ?? []).flatMap((word) => byWord.get(word) ?? []) };
}
