import type { FirstMessages } from './en';

export const fr: FirstMessages = {
  firstWords: 'Premiers mots',
  firstWordsHint: 'Pour un enfant de 5 à 7 ans\u00a0: des images, rien à lire ni à effacer.',
  pictureBook: 'Livre d’images',
};
