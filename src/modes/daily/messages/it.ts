import { plural } from '../../../content/messages/it';
import type { DailyMessages } from './en';

export const it: DailyMessages = {
  daily: 'Del giorno',
  dailyStreak: (days: number): string => `Serie: ${plural(days, { one: '# giorno', other: '# giorni' })}`,
  nextDaily: (hours: number, minutes: number): string => `Prossima parola tra ${hours} h ${minutes} min`,
  playedToday: 'Giocata oggi',
  calendar: 'Calendario',
  previousMonth: 'Mese precedente',
  nextMonth: 'Mese successivo',
  calendarHint: 'Tocca un giorno saltato per giocare la sua parola. Non recupera la serie.',
  dayOutcomes: { won: 'vinta', late: 'vinta in ritardo', lost: 'persa', missed: 'non giocata', today: 'oggi' },
  anotherDay: 'Un altro giorno',
  tooLate: 'Troppo tardi per la serie',
  todaysWord: 'Parola del giorno',
};
