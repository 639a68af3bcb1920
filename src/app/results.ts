import { toPractise } from '../core/deck';
import { rankedScore, withScore } from '../core/high-scores';
import { stateOf } from '../core/round';
import { type Stats, statsOf } from '../core/stats';
import type { AnyGame } from './games';
import type { AppState, Change } from './state';
import type { Saves } from './storage/saves';
import * as schema from './storage/schema';

export const RESULTS = 'result/';

/** What a finished round leaves behind. It is written with the last move, under the round's id, so it counts once. */
export function settle(state: AppState, game: AnyGame, at: number): Change {
  if (game.mode === 'match' || game.mode === 'class') return {};
  const { outcome, misses } = stateOf(game.round);
  const won = outcome === 'won';
  const { language } = game.round.alphabet;
  const set: Partial<AppState> = {};

  const score = rankedScore(game);
  if (score) set.scores = withScore(state.scores, score.id, { ...score.entry, initials: '', at });
  if (game.mode === 'daily' && won)
    set.days = { ...state.days, [language]: [...(state.days[language] ?? []), game.day] };
  if (game.category)
    set.missed = { ...state.missed, [language]: toPractise(state.missed[language] ?? [], game.round.word, won) };
  return { set, records: new Map([[RESULTS + game.id, { won, misses, at }]]) };
}

export async function loadStats(saves: Saves): Promise<Stats> {
  return statsOf([...(await saves.read(RESULTS, () => schema.result)).values()]);
}
