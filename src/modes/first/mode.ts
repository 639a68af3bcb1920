import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import * as schemas from '../../app/storage/schemas';
import { explain } from '../../content/clues';
import { alphabetFor } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { draw } from '../../core/deck';
import { type Game, isOver, stepTo } from '../../core/game';
import { hiddenKeys, newRound, play, stateOf } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { bookOf } from './book';

export interface FirstGame extends Game {
  mode: 'first';
}

/** A short word gives few chances to hit, so a child needs more lives than the classic six. */
const RULES = { ...CLASSIC, lives: 10 };

/** He begins with the shortest words. */
const SHORT = { letters: 4, untilWon: 8 };

/** First words: no score to read, and each win adds a picture to his book. */
export const mode = defineMode<FirstGame, object>({
  schema: v.object({ ...schemas.game, mode: v.literal('first') }),
  slot: () => 'first',
  next: () => ({}),
  // He cannot give a word up, so one in a language that is no longer his gives way.
  resumes: (held, _, { settings }) => !isOver(held) && held.round.alphabet.language === settings.language,
  async deal(_start, _previous, context) {
    const { language, locale } = context.settings;
    const { words, won } = bookOf(await loadPack(language), context);
    const missing = words.filter((entry) => !won.includes(entry));
    const deck = `${language}-first`;
    const short = missing.filter(({ word }) => word.length <= SHORT.letters);
    const among = [won.length < SHORT.untilWon ? short : [], missing, words].find(({ length }) => length > 0) ?? words;
    const { entry, seen } = draw(among, context.seen[deck] ?? [], context.random);
    const round = newRound(entry.word, alphabetFor(language), RULES);
    const told = await explain(entry, language, locale, true);
    return {
      game: { mode: 'first', id: context.newId(), round, category: entry.category, ...told },
      seen: { [deck]: seen },
    };
  },
  // With no score to pay from, a child who is stuck gets a letter for the asking.
  help: () => ({ clue: 'shown', hints: true, lettersOnly: true }),
  // He gets the last letter too, or he could be left with a blind guess.
  step(game, move) {
    const [key, another] = hiddenKeys(stateOf(game.round));
    return stepTo(game, play(game.round, move.type === 'hint' && key && !another ? { type: 'open', key } : move));
  },
  counted: false,
});
