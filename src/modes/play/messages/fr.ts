import { number, plural } from '../../../content/messages/fr';
import type { PlayMessages } from './en';

export const fr: PlayMessages = {
  streak: (wins: number): string => `${plural(wins, { one: '# victoire', other: '# victoires' })} de suite`,
  streakEnded: (wins: number, points: number): string =>
    `Ta série\u00a0: ${plural(wins, { one: '# mot', other: '# mots' })}, ${plural(points, { one: '# point', other: '# points' })}`,
  endsStreak: (wins: number): string => `Ça compte comme une défaite et met fin à ta série de ${number(wins)}.`,
  streakAtRisk: (wins: number): string => `Avec ces choix, le prochain mot met fin à ta série de ${number(wins)}.`,
  levelStreak: 'Nouveau niveau, nouvelle série.',
  levelOffer: (n, level) => `${n} sans faute de suite\u00a0! Essayer ${level}\u00a0?`,
};
