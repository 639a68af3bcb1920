import type { Context, Dealt } from '../../app/contract';
import { explain } from '../../content/clues';
import { splitClue } from '../../content/emoji';
import { alphabetFor, isLanguage } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { withMeanings, withPictures } from '../../content/words';
import { wordOf } from '../../core/round';
import { dealWord } from './deal';
import { type JourneyGame, twistOf } from './rules';
import { starsIn } from './stars';

/** Deals a word from the whole pack, with what the player is told about it. */
export async function deal(
  stop: number | undefined,
  previous: JourneyGame | undefined,
  { settings, progress, seen: decks, random, newId }: Context,
): Promise<Dealt<JourneyGame>> {
  const { language, locale, strict, keyboard, pictured } = settings;
  const pack = language === locale ? await loadPack(language) : withMeanings(await loadPack(language));
  const {
    game: dealt,
    entries,
    clued,
    seen,
  } = dealWord(stop ?? previous?.stop ?? 0, previous, {
    pack: pictured ? withPictures(pack) : pack,
    alphabet: alphabetFor(language, strict),
    alphabetical: keyboard === 'alphabetical',
    seen: decks[language] ?? [],
    random,
  });
  // In a duel the word is not settled, so there is nothing to tell yet.
  const settled = dealt.candidates ? [] : entries;
  const [told, other] = await Promise.all(settled.map((entry) => explain(entry, language, locale, pictured)));
  const game: JourneyGame = { ...dealt, ...told, id: newId() };
  if (starsIn({ progress })[game.stop]) game.replayed = true;
  if (other) {
    // The sign holds one picture, so a pair has its pictures only where there are no words for them.
    const both = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(' + ');
    const brief = (clue = ''): string => splitClue(clue).text || clue;
    const clue = both(brief(game.clue), brief(other.clue));
    const meaning = language === locale ? undefined : both(game.meaning, other.meaning);
    Object.assign(game, { clue, meaning, riddle: undefined, emoji: undefined, written: undefined });
  }
  if (twistOf(game) === 'covered') Object.assign(game, { clue: game.emoji, spoken: splitClue(game.clue ?? '').text });
  else if (!clued) game.clue = undefined;
  return { game, seen: { [language]: seen } };
}

/** What is told about a duel's word, which is known only once the crow is cornered, or has won. */
export async function withWordTold(game: JourneyGame, { settings }: Context): Promise<JourneyGame> {
  const { language } = game.round.alphabet;
  if (!isLanguage(language)) return game;
  const entry = (await loadPack(language)).find(({ word }) => word === wordOf(game.round));
  return { ...game, ...(entry && (await explain(entry, language, settings.locale))), clue: undefined };
}
