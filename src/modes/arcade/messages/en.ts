import { number, plural } from '../../../content/messages/en';
import type { english } from './card';

export const en = {
  arcadeIntro: 'Word after word, before the time runs out',
  timed: 'Against the clock',
  relaxed: 'Relaxed',
  level: (n: number): string => `Level ${n}`,
  powers: { open: 'Open', sweep: 'Sweep' },
  earned: { open: 'Flawless! You can open a letter.', sweep: 'Flawless! You can sweep away wrong keys.' },
  swept: (keys: string): string => `Swept away: ${keys}.`,
  timeUp: 'Time is up!',
  runEnded: (words: number, points: number): string =>
    `Your run: ${plural(words, { one: '# word', other: '# words' })}, ${number(points)} points`,
  endsRun: 'It ends your run.',
};

export type ArcadeMessages = typeof en & typeof english;
