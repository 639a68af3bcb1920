import { number, points, words } from '../../../content/messages/nl';
import type { PlayMessages } from './en';

export const nl: PlayMessages = {
  streak: (wins) => `${number(wins)} keer op rij gewonnen`,
  streakEnded: (wins, score) => `Je reeks: ${words(wins)}, ${points(score)}`,
  endsStreak: (wins) => `Dit woord telt dan als verloren en je reeks van ${number(wins)} stopt.`,
  streakAtRisk: (wins) => `Met deze keuzes stopt je reeks van ${number(wins)} bij het volgende woord.`,
  levelStreak: 'Nieuw niveau, nieuwe reeks.',
  levelOffer: (n, level) => `${n} keer op rij foutloos! Zin in ‘${level}’?`,
};
