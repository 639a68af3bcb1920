import type { english } from './card';

export const en = {
  nextDaily: (hours: number, minutes: number): string => `Next word in ${hours} h ${minutes} min`,
  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  calendarHint: 'Press a day that you missed to play its word. That does not mend the streak.',
  dayOutcomes: { won: 'won', late: 'won later', lost: 'lost', missed: 'not played', today: 'today' },
  anotherDay: 'Another day',
  tooLate: 'Too late for the streak',
  todaysWord: 'Today’s word',
};

export type DailyMessages = typeof en & typeof english;
