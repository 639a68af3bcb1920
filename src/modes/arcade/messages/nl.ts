import { points, words } from '../../../content/messages/nl';
import type { ArcadeMessages } from './en';

export const nl: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Woord na woord, voor de tijd om is',
  timed: 'Tegen de klok',
  relaxed: 'Rustig aan',
  level: (n) => `Level ${n}`,
  powers: { open: 'Onthullen', sweep: 'Vegen' },
  earned: { open: 'Foutloos! Je mag een letter onthullen.', sweep: 'Foutloos! Je mag foute toetsen wegvegen.' },
  swept: (keys) => `Weggeveegd: ${keys}.`,
  timeUp: 'De tijd is om!',
  runEnded: (won, score) => `Dit potje: ${words(won)}, ${points(score)}`,
  endsRun: 'Dan is dit potje voorbij.',
};
