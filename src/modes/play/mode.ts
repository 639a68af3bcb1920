import * as v from 'valibot';
import { CLUE_BY_LEVEL, isOver, underWay } from '../../core/game';
import { type Context, defineMode } from '../mode';
import { shippedCandidates } from '../shared/candidates';
import { fromPack } from '../shared/deal';
import * as schemas from '../shared/schemas';
import { longerStreak, streakAfter, streakSoFar } from '../shared/streak';
import { streakView } from '../shared/streak-view';
import { chosenWords } from '../shared/words';
import { carriesOver, isRanked, type Mastery, masteryAfter, type PlayGame } from './rules';

function settingsText(context: Context): string {
  const { locale, strict, level, rules } = context.settings;
  const { language, category } = chosenWords(context);
  return [language, locale, strict, category, level, ...Object.values(rules)].join();
}

export const play = defineMode<PlayGame, object, never, Mastery>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('play'),
    level: schemas.level,
    streak: schemas.streak,
    ranked: v.boolean(),
    dealtBy: schemas.text,
  }),
  slot: () => 'play',
  next: () => ({}),
  resumes: (held, _, context) => underWay(held) || (!isOver(held) && held.dealtBy === settingsText(context)),
  async deal(_, previous, context) {
    const { level, rules } = context.settings;
    const words = chosenWords(context);
    const { game, seen } = await fromPack({ ...words, level, rules }, context);
    const ranked = isRanked(rules, words.category);
    const streak = streakAfter(previous && carriesOver(previous, level, ranked) ? previous : undefined, game.id);
    return { game: { ...game, mode: 'play', level, ranked, streak, dealtBy: settingsText(context) }, seen };
  },
  warning(held, context, t) {
    const { level, rules } = context.settings;
    const { wins } = streakAfter(held, '');
    const carries = carriesOver(held, level, isRanked(rules, chosenWords(context).category));
    return wins > 0 && !carries ? t.streakAtRisk(wins) : undefined;
  },
  help: ({ level }) => ({ clue: CLUE_BY_LEVEL[level], charged: true }),
  view: streakView,
  merge: longerStreak,
  ranking: {
    tables: (t) => t.levels,
    row(game) {
      const { id, points, wins } = streakSoFar(game);
      return game.ranked ? { id, table: game.level, points, words: wins } : undefined;
    },
  },
  progress: {
    group: 'mastery',
    key: ({ level }) => level,
    schema: v.object({ flawless: schemas.count, offeredAfter: schemas.maybeText }),
    finish: masteryAfter,
    merge: (ours, theirs) => (theirs.offeredAfter && !ours.offeredAfter ? theirs : ours),
  },
  candidates: shippedCandidates,
});
