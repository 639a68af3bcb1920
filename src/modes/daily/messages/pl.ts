import { plural } from '../../../content/messages/pl';
import type { DailyMessages } from './en';

export const pl: DailyMessages = {
  daily: 'Słowo dnia',
  dailyStreak: (days) => `Seria: ${plural(days, { one: '# dzień', few: '# dni', many: '# dni', other: '# dnia' })}`,
  nextDaily: (hours, minutes) => `Nowe słowo za ${hours} godz. ${minutes} min`,
  playedToday: 'Dziś już zagrane',
  calendar: 'Kalendarz',
  previousMonth: 'Poprzedni miesiąc',
  nextMonth: 'Następny miesiąc',
  calendarHint: 'Wybierz pominięty dzień, aby odgadnąć jego słowo. Serii to nie uratuje.',
  dayOutcomes: { won: 'wygrana', late: 'wygrana po czasie', lost: 'przegrana', missed: 'bez gry', today: 'dziś' },
  anotherDay: 'Inny dzień',
  tooLate: 'Nie liczy się do serii',
  todaysWord: 'Słowo na dziś',
};
