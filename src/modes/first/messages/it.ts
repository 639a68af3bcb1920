import type { FirstMessages } from './en';

export const it: FirstMessages = {
  firstWords: 'Prime parole',
  firstWordsHint: 'Per bambini dai 5 ai 7 anni: figure, niente da leggere né da cancellare.',
  pictureBook: 'Libro delle figure',
};
