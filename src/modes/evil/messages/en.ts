import { plural } from '../../../content/messages/en';
import type { english } from './card';

export const en = {
  evilIntro: 'The computer cheats: it never picks a word. It dodges among English words, but never lies. Corner it!',
  evilLevel: (from: number, to: number, lives: number): string => `${from} to ${to} letters, ${lives} lives`,
  evilEnglish: 'Evil plays only in English, whatever the language of your words.',
  evilLeft: (n: number): string => `Evil has ${plural(n, { one: '# word', other: '# words' })} left`,
  evilFits: (n: number): string =>
    plural(n, { one: 'the last word that Evil had', other: 'one of # words that Evil had left' }),
  coachDodged: (key: string, percent: number): string => `Evil dodged “${key}” by dropping ${percent}% of its words.`,
  coachShare: 'Words with it',
  dictionary: 'Evil’s dictionary',
};

export type EvilMessages = typeof en & typeof english;
