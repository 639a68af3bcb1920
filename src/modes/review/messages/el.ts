import { plural } from '../../../content/messages/el';
import type { ReviewMessages } from './en';

export const el: ReviewMessages = {
  review: 'Επανάληψη',
  dueWords: (n) => plural(n, { one: '# λέξη για επανάληψη', other: '# λέξεις για επανάληψη' }),
  fromMemory: 'Γράψε τη από μνήμης.',
  withArticle: 'Γράψε τη με το άρθρο της.',
  comesBack: 'Θα δεις τη λέξη, και αύριο θα ξανάρθει.',
  finishSitting: 'Τέλος',
  moreWords: 'Κι άλλες λέξεις',
  othersCanWait: 'Αρκετά για τώρα. Οι υπόλοιπες μπορούν να περιμένουν.',
  nextDue: (when) => `Όλα έγιναν. Οι επόμενες έρχονται ${when}.`,
  stages: { known: 'Γνωστές', learning: 'Τις μαθαίνω', unmet: 'Νέες' },
};
