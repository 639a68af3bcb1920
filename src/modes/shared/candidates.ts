import type { Candidates, Context } from '../../app/contract';
import { isLanguage } from '../../content/languages';
import { categoryName } from '../../content/messages';
import type { Messages } from '../../content/messages/en';
import { loadPack } from '../../content/packs';
import { inCategory } from '../../content/words';
import type { Game } from '../../core/game';

/**
 * A player does not know our packs, so odds counted in one would be far too sure. They are counted among the
 * countries, which are all there, or among English words. Where we have neither, the coach says nothing.
 */
export async function shippedCandidates(
  { round, category }: Game,
  _: Context,
  t: Messages,
): Promise<Candidates | undefined> {
  const { language } = round.alphabet;
  if (category === 'countries' && isLanguage(language)) {
    return {
      name: categoryName(t, category),
      words: inCategory(await loadPack(language), category).map(({ word }) => word),
    };
  }
  if (language !== 'en' || !/^[a-z]{4,12}$/.test(round.word)) return undefined;
  return { name: t.englishWords, words: (await import('../../content/dictionary')).dictionaryWords() };
}
