import { plural } from '../../../content/messages/el';
import type { DailyMessages } from './en';

export const el: DailyMessages = {
  daily: 'Λέξη ημέρας',
  dailyStreak: (days) => `Σερί: ${plural(days, { one: '# μέρα', other: '# μέρες' })}`,
  nextDaily: (hours, minutes) => `Επόμενη λέξη σε ${hours} ώρ. ${minutes} λ.`,
  playedToday: 'Έπαιξες σήμερα',
  calendar: 'Ημερολόγιο',
  previousMonth: 'Προηγούμενος μήνας',
  nextMonth: 'Επόμενος μήνας',
  calendarHint: 'Πάτησε μια μέρα που δεν έπαιξες για να βρεις τη λέξη της. Το σερί όμως δεν σώζεται έτσι.',
  dayOutcomes: { won: 'νίκη', late: 'νίκη αργότερα', lost: 'ήττα', missed: 'δεν παίχτηκε', today: 'σήμερα' },
  anotherDay: 'Άλλη μέρα',
  tooLate: 'Πολύ αργά για το σερί',
  todaysWord: 'Η σημερινή λέξη',
};
