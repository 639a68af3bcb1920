import { type Game, underWay } from '../../core/game';
import { costsLife, historyOf, isGuess, type Move, type Round, replays } from '../../core/round';
import { DAY_MS, dateOf, dayOf, FIRST_DAY } from '../shared/days';

export interface DailyGame extends Game {
  mode: 'daily';
  /** Pinned when the round starts, so that midnight or a flight changes nothing. */
  day: number;
  /** It is a missed day, played from the calendar. It never counts for the streak. */
  late?: boolean;
  /** The moves of the latest other days that were played, in case the clock is put back to one of them. */
  tries?: { day: number; moves: Move[] }[];
}

/** Days are numbered from 1 for a player. */
export function numberOf(day: number): number {
  return day + 1;
}

export function roundId(language: string, day: number): string {
  return `daily-${language}-${dateOf(day)}`;
}

/**
 * Whether a daily game keeps its place on `today`, so that no other is dealt. Flying west can turn the date back by a
 * day, which must not deal yesterday's word again.
 */
export function stillStands(game: DailyGame, today: number): boolean {
  return underWay(game) || game.day === today || game.day === today + 1;
}

/** A word counts for the streak on its own day, or on the day to either side, for a midnight or a flight west. */
export function inTime(day: number, today: number): boolean {
  return Math.abs(today - day) <= 1;
}

const TRIES_KEPT = 31;

function triesOf(game: DailyGame | undefined): NonNullable<DailyGame['tries']> {
  return [...(game?.tries ?? []), ...(game?.round.moves.length ? [{ day: game.day, moves: game.round.moves }] : [])];
}

/** The moves that were made on a date, whether as today's word or from the calendar. */
export function movesOn(day: number, language: string, games: Record<string, Game>): Move[] {
  const tries = [`daily-${language}`, `past-daily-${language}`].flatMap((slot) => triesOf(games[slot] as DailyGame));
  return tries.reduce<Move[]>(
    (most, one) => (one.day === day && one.moves.length > most.length ? one.moves : most),
    [],
  );
}

/** The round of `day` with the `moves` that were made in it before, and the tries to remember with it. */
export function withTries(
  round: Round,
  day: number,
  moves: Move[],
  previous: DailyGame | undefined,
): Pick<DailyGame, 'round' | 'tries'> {
  const tried = { ...round, moves };
  return {
    round: replays(tried) ? tried : round,
    tries: triesOf(previous)
      .filter((other) => other.day !== day)
      .slice(-TRIES_KEPT),
  };
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The day as a player reads it: December 25. */
export function dayName(day: number, locale: string): string {
  // Making a format is slow, and the name is asked for with every frame.
  const format =
    formats.get(locale) ?? new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  formats.set(locale, format);
  return format.format(FIRST_DAY + day * DAY_MS);
}

/** Until the local midnight that ends `day`; 0 once it has passed. */
export function minutesLeftOf(day: number, now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + day - dayOf(now) + 1);
  return Math.max(0, Math.ceil((midnight.getTime() - now.getTime()) / 60_000));
}

/** The days of the month that `day` is in, by weeks that start on Monday. */
export function monthOf(day: number): (number | undefined)[][] {
  const date = new Date(FIRST_DAY + day * DAY_MS);
  const first = day - date.getUTCDate() + 1;
  const length = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0)).getUTCDate();
  const before = (new Date(FIRST_DAY + first * DAY_MS).getUTCDay() + 6) % 7;
  const dayAt = (cell: number): number | undefined =>
    cell >= before && cell < before + length ? first + cell - before : undefined;
  return Array.from({ length: Math.ceil((before + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => dayAt(week * 7 + weekday)),
  );
}

/** Whether each guess found something. It tells nothing of the word. */
export function trailOf(round: Round): boolean[] {
  return historyOf(round)
    .filter(({ move }) => isGuess(move))
    .map(({ events }) => !events.some(costsLife));
}
