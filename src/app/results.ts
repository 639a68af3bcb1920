import { isLanguage } from '../content/languages';
import { isWon } from '../core/game';
import { withScore } from '../core/high-scores';
import { stateOf, wordOf } from '../core/round';
import { type Result, type Stats, statsOf } from '../core/stats';
import type { AnyGame } from './contract';
import { modeOf } from './loader';
import type { AppState, Change } from './state';
import type { Records } from './storage/envelope';
import { ENDED, RESULTS } from './storage/keys';
import type { Saves } from './storage/saves';
import { contextOf, type World } from './world';

/** What a finished round leaves behind. It is written with the last move, under the round's id, so it counts once. */
export function finish(state: AppState, game: AnyGame, world: World): Change {
  const mode = modeOf(state, game);
  const at = world.date().getTime();
  const set: Partial<AppState> = isWon(game) ? found(state, game) : {};
  const row = mode.ranking?.row(game);
  if (row) set.scores = withScore(state.scores, row.id, { table: row.table, points: row.points, words: row.words, at });
  const context = contextOf(state, world);
  const heard = mode.together ? [] : state.cards.map(({ hears }) => hears?.(game, context));
  set.progress = Object.assign({ ...state.progress }, mode.finish?.(game, context), ...heard);
  if (!mode.counted) return { set };
  const { outcome, misses } = stateOf(game.round);
  const result = { won: outcome === 'won', misses, at, order: Math.max(at, (state.order ?? 0) + 1) };
  return { set: { ...set, order: result.order }, records: new Map([[RESULTS + game.id, result]]) };
}

/** The album shows those of these words that are shipped. That is not known here, where their pack may not be loaded. */
function found(state: AppState, { round, parts = [wordOf(round)] }: AnyGame): Partial<AppState> {
  const { language } = round.alphabet;
  const held = state.found[language] ?? [];
  const fresh = isLanguage(language) ? parts.filter((word) => !held.includes(word)) : [];
  return fresh.length > 0 ? { found: { ...state.found, [language]: [...held, ...fresh] } } : {};
}

/** The records that say which series of rounds a change has ended. */
export function endedBy(before: AppState, after: AppState): Records {
  const seriesOf = (game?: AnyGame): string | undefined => game && after.features[game.mode]?.mode.series?.(game);
  const ended = Object.entries(before.games).flatMap(([slot, game]) => {
    const series = game !== after.games[slot] && seriesOf(game);
    return series && series !== seriesOf(after.games[slot]) ? [series] : [];
  });
  return new Map(ended.map((series) => [ENDED + series, true]));
}

export async function loadStats(saves: Saves, player: string): Promise<Stats> {
  return statsOf([...(await saves.readOwn(player, RESULTS)).values()] as Result[]);
}
