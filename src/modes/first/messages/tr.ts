import type { FirstMessages } from './en';

export const tr: FirstMessages = {
  firstWords: 'İlk kelimeler',
  firstWordsHint: '5-7 yaş için: resimler var, okunacak ya da silinecek bir şey yok.',
  pictureBook: 'Resimli kitap',
};
