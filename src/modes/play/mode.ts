import * as v from 'valibot';
import { chosenWords } from '../../app/chosen-words';
import { type Context, defineMode } from '../../app/contract';
import * as schemas from '../../app/storage/schemas';
import { LEVELS } from '../../core/deck';
import { CLUE_BY_LEVEL, isOver, underWay } from '../../core/game';
import { shippedCandidates } from '../shared/candidates';
import { fromPack } from '../shared/from-pack';
import { furtherOf, streakAfter, streakSoFar } from '../shared/streak';
import type { PlayMessages } from './messages/en';
import { carriesOver, isRanked, masteryAfter, masteryKey, type PlayGame } from './rules';

function settingsText(context: Context): string {
  const { locale, strict, level, rules, pictured } = context.settings;
  const { language, category } = chosenWords(context);
  return [language, locale, strict, category, level, ...Object.values(rules), ...(pictured ? ['pictured'] : [])].join();
}

function keepsStreak(held: PlayGame, context: Context): boolean {
  const { level, rules } = context.settings;
  return carriesOver(held, level, isRanked(rules, chosenWords(context).category));
}

export const mode = defineMode<PlayGame, object, PlayMessages>({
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
    const streak = streakAfter(previous && keepsStreak(previous, context) ? previous : undefined, game.id);
    return { game: { ...game, mode: 'play', level, ranked, streak, dealtBy: settingsText(context) }, seen };
  },
  warning(held, context, t) {
    const { wins } = streakAfter(held, '');
    return wins > 0 && !keepsStreak(held, context) ? t.streakAtRisk(wins) : undefined;
  },
  help: ({ level }) => ({ clue: CLUE_BY_LEVEL[level], hints: true, costsPoints: true }),
  view(game, { combo }, t) {
    const { points, wins } = streakSoFar(game);
    return { points, combo, stakes: wins > 0 ? t.endsStreak(wins) : undefined };
  },
  series: (game) => streakAfter(game, `${game.id}-lost`).id,
  merge: (ours, theirs) => furtherOf(ours, theirs, (game) => streakAfter(game, '').points),
  ranking: {
    tables: (t) => Object.fromEntries(LEVELS.map((level) => [level, `${t.play} · ${t.levels[level]}`])),
    row(game) {
      const { id, points, wins } = streakSoFar(game);
      return game.ranked ? { id, table: game.level, points, words: wins } : undefined;
    },
  },
  finish: (game, { progress }) => ({ [masteryKey(game)]: masteryAfter(game, progress) }),
  candidates: shippedCandidates,
});
