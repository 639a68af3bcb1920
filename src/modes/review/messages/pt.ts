import { plural } from '../../../content/messages/pt';
import type { ReviewMessages } from './en';

export const pt: ReviewMessages = {
  review: 'Revisão',
  dueWords: (n) => plural(n, { one: '# palavra para revisar', other: '# palavras para revisar' }),
  fromMemory: 'Escreva de memória.',
  withArticle: 'Escreva com o artigo.',
  comesBack: 'Você verá a palavra, e ela volta amanhã.',
  finishSitting: 'Terminar',
  moreWords: 'Mais palavras',
  othersCanWait: 'Por enquanto basta. O resto pode esperar.',
  nextDue: (when) => `Tudo feito. Haverá mais ${when}.`,
  stages: { known: 'Sabidas', learning: 'Aprendendo', unmet: 'Novas' },
};
