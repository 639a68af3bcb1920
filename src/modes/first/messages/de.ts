import type { FirstMessages } from './en';

export const de: FirstMessages = {
  firstWords: 'Erste Wörter',
  firstWordsHint: 'Für Kinder von 5 bis 7: Bilder, nichts zu lesen und nichts zu löschen.',
  pictureBook: 'Bilderbuch',
};
