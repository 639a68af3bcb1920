import { number } from '../../../content/messages/tr';
import type { ReviewMessages } from './en';

export const tr: ReviewMessages = {
  review: 'Tekrar',
  dueWords: (n) => `${number(n)} kelimenin tekrar zamanı geldi`,
  fromMemory: 'Ezberden yaz.',
  withArticle: 'Artikeliyle birlikte yaz.',
  comesBack: 'Kelimeyi göreceksin, yarın yeniden gelecek.',
  finishSitting: 'Bitir',
  moreWords: 'Daha çok kelime',
  othersCanWait: 'Şimdilik bu kadar yeter. Gerisi bekleyebilir.',
  nextDue: (when) => `Hepsi bitti. Sıradakiler ${when}.`,
  stages: { known: 'Bilinen', learning: 'Öğreniliyor', unmet: 'Yeni' },
};
