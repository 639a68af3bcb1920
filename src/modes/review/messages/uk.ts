import { plural } from '../../../content/messages/uk';
import type { ReviewMessages } from './en';

export const uk: ReviewMessages = {
  review: 'Повторення',
  dueWords: (n) =>
    plural(n, { one: '# слово час повторити', few: '# слова час повторити', other: '# слів час повторити' }),
  fromMemory: 'Напиши з пам’яті.',
  withArticle: 'Напиши з артиклем.',
  comesBack: 'Ти побачиш слово, а завтра воно повернеться.',
  finishSitting: 'Завершити',
  moreWords: 'Ще слова',
  othersCanWait: 'Поки що досить. Решта почекає.',
  nextDue: (when) => `Усе зроблено. Наступні — ${when}.`,
  stages: { known: 'Вивчено', learning: 'Вчу', unmet: 'Нові' },
};
