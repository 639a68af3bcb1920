import { plural } from '../../../content/messages/fr';
import type { ArcadeMessages } from './en';

export const fr: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Mot après mot, avant la fin du temps',
  timed: 'Contre la montre',
  relaxed: 'Détente',
  level: (n: number): string => `Niveau ${n}`,
  powers: { open: 'Révéler', sweep: 'Balayer' },
  earned: {
    open: 'Sans faute\u00a0! Tu peux révéler une lettre.',
    sweep: 'Sans faute\u00a0! Tu peux balayer de mauvaises lettres.',
  },
  swept: (keys: string): string => `Lettres balayées\u00a0: ${keys}.`,
  timeUp: 'Temps écoulé\u00a0!',
  runEnded: (words: number, points: number): string =>
    `Ta partie\u00a0: ${plural(words, { one: '# mot', other: '# mots' })}, ${plural(points, { one: '# point', other: '# points' })}`,
  endsRun: 'Ça met fin à ta partie.',
};
