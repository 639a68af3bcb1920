import { plural } from '../../../content/messages/ru';
import type { ReviewMessages } from './en';

export const ru: ReviewMessages = {
  review: 'Повторение',
  dueWords: (n) =>
    plural(n, { one: '# слово пора повторить', few: '# слова пора повторить', other: '# слов пора повторить' }),
  fromMemory: 'Напиши по памяти.',
  withArticle: 'Напиши с артиклем.',
  comesBack: 'Ты увидишь слово, а завтра оно вернётся.',
  finishSitting: 'Закончить',
  moreWords: 'Ещё слова',
  othersCanWait: 'Пока хватит. Остальные подождут.',
  nextDue: (when) => `Всё сделано. Следующие — ${when}.`,
  stages: { known: 'Выучено', learning: 'Учу', unmet: 'Новые' },
};
