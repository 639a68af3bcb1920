import { number } from '../../../content/messages/tr';
import type { ArcadeMessages } from './en';

export const tr: ArcadeMessages = {
  arcade: 'Maraton',
  arcadeIntro: 'Süre dolmadan kelime üstüne kelime',
  timed: 'Zamana karşı',
  relaxed: 'Rahat',
  level: (n) => `Seviye ${n}`,
  powers: { open: 'Harf aç', sweep: 'Süpür' },
  earned: { open: 'Hatasız! Bir harf açabilirsin.', sweep: 'Hatasız! Yanlış tuşları süpürebilirsin.' },
  swept: (keys) => `Süpürülenler: ${keys}.`,
  timeUp: 'Süre doldu!',
  runEnded: (words, points) => `Bu maratonda: ${number(words)} kelime, ${number(points)} puan`,
  endsRun: 'Maratonun sona erer.',
};
