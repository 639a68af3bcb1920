import type { FirstMessages } from './en';

export const nl: FirstMessages = {
  firstWords: 'Eerste woorden',
  firstWordsHint: 'Voor een kind van 5 tot 7: plaatjes, en niets te lezen of te wissen.',
  pictureBook: 'Prentenboek',
};
