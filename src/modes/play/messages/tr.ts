import { number } from '../../../content/messages/tr';
import type { PlayMessages } from './en';

export const tr: PlayMessages = {
  streak: (wins) => `Üst üste ${number(wins)} galibiyet`,
  streakEnded: (wins, points) => `Yaptığın seri: ${number(wins)} kelime, ${number(points)} puan`,
  endsStreak: (wins) => `Kaybetmiş sayılırsın ve ${number(wins)} kelimelik serin biter.`,
  streakAtRisk: (wins) => `Bu seçimlerle, sonraki kelimede ${number(wins)} kelimelik serin biter.`,
  levelStreak: 'Yeni seviye, yeni seri.',
  levelOffer: (n, level) => `Üst üste ${n} hatasız tur! ${level} seviyeye var mısın?`,
};
