import { plural } from '../../../content/messages/es';
import type { DailyMessages } from './en';

export const es: DailyMessages = {
  daily: 'Del día',
  dailyStreak: (days: number): string => `Racha: ${plural(days, { one: '# día', other: '# días' })}`,
  nextDaily: (hours: number, minutes: number): string => `Próxima palabra en ${hours} h ${minutes} min`,
  playedToday: 'Jugada hoy',
  calendar: 'Calendario',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  calendarHint: 'Pulsa un día perdido para jugar su palabra. No recupera la racha.',
  dayOutcomes: { won: 'ganada', late: 'ganada después', lost: 'perdida', missed: 'sin jugar', today: 'hoy' },
  anotherDay: 'Otro día',
  tooLate: 'Demasiado tarde para la racha',
  todaysWord: 'Palabra del día',
};
