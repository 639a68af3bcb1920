import { plural } from '../../../content/messages/uk';
import type { DailyMessages } from './en';

export const uk: DailyMessages = {
  daily: 'Слово дня',
  dailyStreak: (days) => `Серія: ${plural(days, { one: '# день', few: '# дні', many: '# днів', other: '# дня' })}`,
  nextDaily: (hours, minutes) => `Нове слово за ${hours} год ${minutes} хв`,
  playedToday: 'Сьогодні зіграно',
  calendar: 'Календар',
  previousMonth: 'Попередній місяць',
  nextMonth: 'Наступний місяць',
  calendarHint: 'Натисни на пропущений день, щоб відгадати його слово. Серії це не відновить.',
  dayOutcomes: {
    won: 'відгадано',
    late: 'відгадано пізніше',
    lost: 'не відгадано',
    missed: 'пропущено',
    today: 'сьогодні',
  },
  anotherDay: 'Інший день',
  tooLate: 'Для серії вже запізно',
  todaysWord: 'Сьогоднішнє слово',
};
