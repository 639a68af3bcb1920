import { plural } from '../../../content/messages/fr';
import type { ReviewMessages } from './en';

export const fr: ReviewMessages = {
  review: 'Réviser',
  dueWords: (n) => plural(n, { one: '# mot à réviser', other: '# mots à réviser' }),
  fromMemory: 'Écris-le de mémoire.',
  withArticle: 'Écris-le avec son article.',
  comesBack: 'Tu verras le mot, et il reviendra demain.',
  finishSitting: 'Terminer',
  moreWords: 'Encore des mots',
  othersCanWait: 'Ça suffit pour le moment. Le reste peut attendre.',
  nextDue: (when) => `Tout est fait. La suite arrive ${when}.`,
  stages: { known: 'Sus', learning: 'En cours', unmet: 'Nouveaux' },
};
