import { plural } from '../../../content/messages/de';
import type { DailyMessages } from './en';

export const de: DailyMessages = {
  daily: 'Täglich',
  dailyStreak: (days: number): string => `Serie: ${plural(days, { one: '# Tag', other: '# Tage' })}`,
  nextDaily: (hours: number, minutes: number): string => `Nächstes Wort in ${hours} Std. ${minutes} Min.`,
  playedToday: 'Heute gespielt',
  calendar: 'Kalender',
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
  calendarHint: 'Tippe auf einen verpassten Tag, um sein Wort zu spielen. Die Serie rettet das nicht.',
  dayOutcomes: { won: 'gewonnen', late: 'später gewonnen', lost: 'verloren', missed: 'nicht gespielt', today: 'heute' },
  anotherDay: 'Anderer Tag',
  tooLate: 'Zu spät für die Serie',
  todaysWord: 'Wort des Tages',
};
