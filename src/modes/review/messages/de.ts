import { plural } from '../../../content/messages/de';
import type { ReviewMessages } from './en';

export const de: ReviewMessages = {
  review: 'Wiederholen',
  dueWords: (n) => plural(n, { one: '# Wort ist dran', other: '# Wörter sind dran' }),
  fromMemory: 'Schreib es aus dem Kopf.',
  withArticle: 'Schreib es mit Artikel.',
  comesBack: 'Du siehst das Wort, und morgen kommt es wieder.',
  finishSitting: 'Fertig',
  moreWords: 'Mehr Wörter',
  othersCanWait: 'Das reicht fürs Erste. Der Rest kann warten.',
  nextDue: (when) => `Alles geschafft. Weiter geht es ${when}.`,
  stages: { known: 'Gelernt', learning: 'In Arbeit', unmet: 'Neu' },
};
