import type { FirstMessages } from './en';

export const el: FirstMessages = {
  firstWords: 'Πρώτες λέξεις',
  firstWordsHint: 'Για παιδιά 5 ως 7 ετών: εικόνες, τίποτα για διάβασμα ή σβήσιμο.',
  pictureBook: 'Βιβλίο με εικόνες',
};
