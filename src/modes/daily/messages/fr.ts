import { plural } from '../../../content/messages/fr';
import type { DailyMessages } from './en';

export const fr: DailyMessages = {
  daily: 'Du jour',
  dailyStreak: (days: number): string => `Série\u00a0: ${plural(days, { one: '# jour', other: '# jours' })}`,
  nextDaily: (hours: number, minutes: number): string => `Prochain mot dans ${hours} h ${minutes} min`,
  playedToday: 'Joué aujourd’hui',
  calendar: 'Calendrier',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  calendarHint: 'Touche un jour manqué pour jouer son mot. Cela ne répare pas la série.',
  dayOutcomes: { won: 'gagné', late: 'gagné plus tard', lost: 'perdu', missed: 'pas joué', today: 'aujourd’hui' },
  anotherDay: 'Un autre jour',
  tooLate: 'Trop tard pour la série',
  todaysWord: 'Mot du jour',
};
