import { plural } from '../../../content/messages/en';

export const english = {
  daily: 'Daily',
  dailyStreak: (days: number): string => `Streak: ${plural(days, { one: '# day', other: '# days' })}`,
  playedToday: 'Played today',
};
