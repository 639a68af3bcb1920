import type { FirstMessages } from './en';

export const uk: FirstMessages = {
  firstWords: 'Перші слова',
  firstWordsHint: 'Для дитини 5–7 років: малюнки, не треба читати й не можна нічого стерти.',
  pictureBook: 'Книжка з малюнками',
};
