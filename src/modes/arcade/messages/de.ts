import { plural } from '../../../content/messages/de';
import type { ArcadeMessages } from './en';

export const de: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Wort für Wort, bevor die Zeit abläuft',
  timed: 'Gegen die Uhr',
  relaxed: 'Entspannt',
  level: (n: number): string => `Level ${n}`,
  powers: { open: 'Zeigen', sweep: 'Fegen' },
  earned: {
    open: 'Fehlerfrei! Du darfst dir einen Buchstaben zeigen lassen.',
    sweep: 'Fehlerfrei! Du darfst falsche Tasten wegfegen.',
  },
  swept: (keys: string): string => `Weggefegt: ${keys}.`,
  timeUp: 'Die Zeit ist um!',
  runEnded: (words: number, points: number): string =>
    `Dein Lauf: ${plural(words, { one: '# Wort', other: '# Wörter' })}, ${plural(points, { one: '# Punkt', other: '# Punkte' })}`,
  endsRun: 'Damit endet dein Lauf.',
};
