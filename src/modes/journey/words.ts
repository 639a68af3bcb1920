import { explain } from '../../content/clues';
import { splitClue } from '../../content/emoji';
import { alphabetFor, isLanguage } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { isOver, type Step } from '../../core/game';
import type { Move } from '../../core/round';
import type { Context, Dealt } from '../mode';
import { dealWord, dodged, dodgesLeft } from './deal';
import { type JourneyGame, playJourney, twistOf } from './rules';

/** Deals a word from the whole pack, with what the player is told about it. */
export async function deal(
  stop: number | undefined,
  previous: JourneyGame | undefined,
  { settings, seen: decks, random, newId }: Context,
): Promise<Dealt<JourneyGame>> {
  const { language, locale, strict, firstWords, keyboard } = settings;
  const {
    game: dealt,
    entries,
    clued,
    seen,
  } = dealWord(stop ?? previous?.stop ?? 0, previous, {
    pack: await loadPack(language),
    alphabet: alphabetFor(language, strict),
    alphabetical: firstWords || keyboard === 'alphabetical',
    seen: decks[language] ?? [],
    random,
  });
  // In a duel the word is not settled, so there is nothing to tell yet.
  const settled = dealt.candidates ? [] : entries;
  const [told, other] = await Promise.all(settled.map((entry) => explain(entry, language, locale)));
  const game: JourneyGame = { ...dealt, ...told, id: newId(), left: dealt.candidates?.length };
  if (other) {
    // The sign holds one picture, so a pair has its pictures only where there are no words for them.
    const both = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(' + ');
    const brief = (clue = ''): string => splitClue(clue).text.split(' · ')[0] || clue;
    const clue = both(brief(game.clue), brief(other.clue));
    const meaning = language === locale ? undefined : both(game.meaning, other.meaning);
    Object.assign(game, { clue, meaning, emoji: undefined, written: undefined });
  }
  if (twistOf(game) === 'covered') Object.assign(game, { clue: game.emoji, spoken: splitClue(game.clue ?? '').text });
  else if (!clued) game.clue = undefined;
  return { game, seen: { [language]: seen } };
}

/** A move in a duel. What is told about the word is known only once the crow is cornered, or has won. */
export async function duel(game: JourneyGame, move: Move, context: Context): Promise<Step<JourneyGame>> {
  const step = playJourney({ ...game, round: dodged(game, move, context.random) }, move);
  if (step.game.round.moves === game.round.moves) return { game, events: step.events };
  const {
    word,
    alphabet: { language },
  } = step.game.round;
  const next = { ...step.game, left: dodgesLeft(step.game) };
  if (!isOver(next) || !isLanguage(language)) return { ...step, game: next };
  const entry = (await loadPack(language)).find((other) => other.word === word);
  const told = entry && (await explain(entry, language, context.settings.locale));
  return { ...step, game: { ...next, ...told, clue: undefined } };
}
