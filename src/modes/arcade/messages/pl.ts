import { pointCount, wordCount } from '../../../content/messages/pl';
import type { ArcadeMessages } from './en';

export const pl: ArcadeMessages = {
  arcade: 'Maraton',
  arcadeIntro: 'Słowo za słowem, zanim skończy się czas',
  timed: 'Na czas',
  relaxed: 'Na luzie',
  level: (n) => `Poziom ${n}`,
  powers: { open: 'Odkryj', sweep: 'Miotła' },
  earned: { open: 'Bez błędu! Możesz odkryć literę.', sweep: 'Bez błędu! Możesz wymieść złe litery.' },
  swept: (keys) => `Wymiecione: ${keys}.`,
  timeUp: 'Koniec czasu!',
  runEnded: (words, points) => `Twój maraton: ${wordCount(words)}, ${pointCount(points)}`,
  endsRun: 'To zakończy twój maraton.',
};
