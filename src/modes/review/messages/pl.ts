import { plural } from '../../../content/messages/pl';
import type { ReviewMessages } from './en';

export const pl: ReviewMessages = {
  review: 'Powtórka',
  dueWords: (n) => plural(n, { one: '# słowo do powtórki', few: '# słowa do powtórki', other: '# słów do powtórki' }),
  fromMemory: 'Wpisz je z pamięci.',
  withArticle: 'Wpisz je z rodzajnikiem.',
  comesBack: 'Zobaczysz słowo, a jutro ono wróci.',
  finishSitting: 'Zakończ',
  moreWords: 'Więcej słów',
  othersCanWait: 'Na razie wystarczy. Reszta może poczekać.',
  nextDue: (when) => `Wszystko zrobione. Następne ${when}.`,
  stages: { known: 'Znane', learning: 'W nauce', unmet: 'Nowe' },
};
