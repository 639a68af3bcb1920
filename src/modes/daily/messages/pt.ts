import { plural } from '../../../content/messages/pt';
import type { DailyMessages } from './en';

export const pt: DailyMessages = {
  daily: 'Do dia',
  dailyStreak: (days: number): string => `Série: ${plural(days, { one: '# dia', other: '# dias' })}`,
  nextDaily: (hours: number, minutes: number): string => `Próxima palavra em ${hours} h ${minutes} min`,
  playedToday: 'Jogada hoje',
  calendar: 'Calendário',
  previousMonth: 'Mês anterior',
  nextMonth: 'Próximo mês',
  calendarHint: 'Toque em um dia perdido para jogar a palavra dele. Isso não recupera a sequência.',
  dayOutcomes: { won: 'ganha', late: 'ganha depois', lost: 'perdida', missed: 'não jogada', today: 'hoje' },
  anotherDay: 'Outro dia',
  tooLate: 'Tarde demais para a sequência',
  todaysWord: 'Palavra do dia',
};
