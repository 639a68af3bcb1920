import type { FirstMessages } from './en';

export const pl: FirstMessages = {
  firstWords: 'Pierwsze słowa',
  firstWordsHint: 'Dla dziecka od 5 do 7 lat: obrazki, nic do czytania ani kasowania.',
  pictureBook: 'Książka z obrazkami',
};
