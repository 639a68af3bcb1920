import * as v from 'valibot';
import { chosenWords } from '../../app/chosen-words';
import { defineMode } from '../../app/contract';
import * as schemas from '../../app/storage/schemas';
import { type Game, isOver, underWay } from '../../core/game';
import { CLASSIC } from '../../core/rules';
import { fromPack } from '../shared/from-pack';

export interface FirstGame extends Game {
  mode: 'first';
}

/** A short word gives few chances to hit, so a child needs more lives than the classic six. */
const RULES = { ...CLASSIC, lives: 10 };

/** First words: no score to read, and nothing that touches the streak or statistics of whoever owns the device. */
export const mode = defineMode<FirstGame, object>({
  schema: v.object({ ...schemas.game, mode: v.literal('first') }),
  slot: () => 'first',
  next: () => ({}),
  resumes: (held, _, context) =>
    underWay(held) || (!isOver(held) && held.round.alphabet.language === chosenWords(context).language),
  async deal(_start, _previous, context) {
    const { language } = chosenWords(context);
    const { game, seen } = await fromPack({ language, category: 'first', level: 'easy', rules: RULES }, context);
    return { game: { ...game, mode: 'first' }, seen };
  },
  // With no score to pay from, a child who is stuck gets a letter for the asking.
  help: () => ({ clue: 'shown', hints: true }),
  view: (_game, _round, t) => ({ stakes: t.wordIsShown }),
  counted: false,
});
