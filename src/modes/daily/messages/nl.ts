import { plural } from '../../../content/messages/nl';
import type { DailyMessages } from './en';

export const nl: DailyMessages = {
  daily: 'Dagwoord',
  dailyStreak: (days) => `Reeks: ${plural(days, { one: '# dag', other: '# dagen' })}`,
  nextDaily: (hours, minutes) => `Volgend woord over ${hours} u ${minutes} min`,
  playedToday: 'Vandaag gespeeld',
  calendar: 'Kalender',
  previousMonth: 'Vorige maand',
  nextMonth: 'Volgende maand',
  calendarHint: 'Druk op een gemiste dag om dat woord te spelen. Je reeks red je er niet mee.',
  dayOutcomes: { won: 'gewonnen', late: 'later gewonnen', lost: 'verloren', missed: 'niet gespeeld', today: 'vandaag' },
  anotherDay: 'Andere dag',
  tooLate: 'Te laat voor de reeks',
  todaysWord: 'Woord van de dag',
};
