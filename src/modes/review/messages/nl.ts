import { plural } from '../../../content/messages/nl';
import type { ReviewMessages } from './en';

export const nl: ReviewMessages = {
  review: 'Herhalen',
  dueWords: (n) => plural(n, { one: '# woord om te herhalen', other: '# woorden om te herhalen' }),
  fromMemory: 'Typ het uit je hoofd.',
  withArticle: 'Typ het met het lidwoord.',
  comesBack: 'Je ziet het woord, en morgen komt het terug.',
  finishSitting: 'Klaar',
  moreWords: 'Meer woorden',
  othersCanWait: 'Dat is genoeg voor nu. De rest kan wachten.',
  nextDue: (when) => `Alles gedaan. De volgende komen ${when}.`,
  stages: { known: 'Gekend', learning: 'Bezig', unmet: 'Nieuw' },
};
