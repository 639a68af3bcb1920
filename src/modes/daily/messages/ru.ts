import { plural } from '../../../content/messages/ru';
import type { DailyMessages } from './en';

export const ru: DailyMessages = {
  daily: 'Слово дня',
  dailyStreak: (days) => `Серия: ${plural(days, { one: '# день', few: '# дня', many: '# дней', other: '# дня' })}`,
  nextDaily: (hours, minutes) => `Новое слово через ${hours} ч ${minutes} мин`,
  playedToday: 'Сегодня сыграно',
  calendar: 'Календарь',
  previousMonth: 'Предыдущий месяц',
  nextMonth: 'Следующий месяц',
  calendarHint: 'Нажми на пропущенный день, чтобы отгадать его слово. Серию это не восстановит.',
  dayOutcomes: { won: 'отгадано', late: 'отгадано позже', lost: 'не отгадано', missed: 'пропущено', today: 'сегодня' },
  anotherDay: 'Другой день',
  tooLate: 'В серию уже не войдёт',
  todaysWord: 'Сегодняшнее слово',
};
