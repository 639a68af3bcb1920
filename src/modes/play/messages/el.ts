import { points, wins, words } from '../../../content/messages/el';
import type { PlayMessages } from './en';

export const el: PlayMessages = {
  streak: (n) => `${wins(n)} στη σειρά`,
  streakEnded: (n, score) => `Το σερί σου: ${words(n)}, ${points(score)}`,
  endsStreak: (n) => `Μετράει ως ήττα και κόβει το σερί σου (${wins(n)}).`,
  streakAtRisk: (n) => `Με αυτές τις επιλογές, η επόμενη λέξη κόβει το σερί σου (${wins(n)}).`,
  levelStreak: 'Νέο επίπεδο, νέο σερί.',
  levelOffer: (n, level) => `${n} στη σειρά χωρίς λάθος! Πάμε στο ${level};`,
};
