import type { FirstMessages } from './en';

export const ru: FirstMessages = {
  firstWords: 'Первые слова',
  firstWordsHint: 'Для ребёнка 5–7 лет: картинки, не нужно читать и нельзя ничего стереть.',
  pictureBook: 'Книжка с картинками',
};
