import { plural } from '../../../content/messages/it';
import type { ReviewMessages } from './en';

export const it: ReviewMessages = {
  review: 'Ripasso',
  dueWords: (n) => plural(n, { one: '# parola da ripassare', other: '# parole da ripassare' }),
  fromMemory: 'Scrivila a memoria.',
  withArticle: 'Scrivila con l’articolo.',
  comesBack: 'Vedrai la parola, e tornerà domani.',
  finishSitting: 'Fine',
  moreWords: 'Altre parole',
  othersCanWait: 'Per ora basta. Il resto può aspettare.',
  nextDue: (when) => `Tutto fatto. Le prossime arrivano ${when}.`,
  stages: { known: 'Imparate', learning: 'In corso', unmet: 'Nuove' },
};
