import { number } from '../../../content/messages/tr';
import type { DailyMessages } from './en';

export const tr: DailyMessages = {
  daily: 'Günlük',
  dailyStreak: (days) => `Seri: ${number(days)} gün`,
  nextDaily: (hours, minutes) => `Yeni kelimeye ${hours} sa. ${minutes} dk. var`,
  playedToday: 'Bugün oynandı',
  calendar: 'Takvim',
  previousMonth: 'Önceki ay',
  nextMonth: 'Sonraki ay',
  calendarHint: 'Kaçırdığın bir güne basıp o günün kelimesini oynayabilirsin. Bu, seriyi geri getirmez.',
  dayOutcomes: {
    won: 'kazanıldı',
    late: 'sonradan kazanıldı',
    lost: 'kaybedildi',
    missed: 'oynanmadı',
    today: 'bugün',
  },
  anotherDay: 'Başka gün',
  tooLate: 'Seri için artık geç',
  todaysWord: 'Günün kelimesi',
};
