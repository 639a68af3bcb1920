import type { english } from './card';

export const en = {
  fromMemory: 'Type it from memory.',
  withArticle: 'Type it with its article.',
  comesBack: 'You will see the word, and it comes back tomorrow.',
  finishSitting: 'Finish',
  moreWords: 'More words',
  othersCanWait: 'That is enough for now. The rest can wait.',
  nextDue: (when: string): string => `All done. More are due ${when}.`,
  stages: { known: 'Known', learning: 'Being learnt', unmet: 'New' },
};

export type ReviewMessages = typeof en & typeof english;
