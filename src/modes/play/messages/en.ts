import { number, plural } from '../../../content/messages/en';

export const en = {
  streak: (wins: number): string => `${wins} wins in a row`,
  streakEnded: (wins: number, points: number): string =>
    `Your streak: ${plural(wins, { one: '# word', other: '# words' })}, ${number(points)} points`,
  endsStreak: (wins: number): string => `It counts as a loss, and ends your streak of ${number(wins)}.`,
  streakAtRisk: (wins: number): string => `With these choices, the next word ends your streak of ${number(wins)}.`,
  levelStreak: 'New level, new streak.',
  levelOffer: (n: number, level: string): string => `${n} flawless in a row! Try ${level}?`,
};

export type PlayMessages = typeof en;
