import { plural, pointCount, wordCount } from '../../../content/messages/pl';
import type { PlayMessages } from './en';

export const pl: PlayMessages = {
  streak: (wins) =>
    `${plural(wins, { one: '# wygrana', few: '# wygrane', many: '# wygranych', other: '# wygranej' })} z rzędu`,
  streakEnded: (wins, points) => `Twoja seria: ${wordCount(wins)}, ${pointCount(points)}`,
  endsStreak: (wins) => `To liczy się jako przegrana i kończy twoją serię (${wordCount(wins)}).`,
  streakAtRisk: (wins) => `Przy tych ustawieniach następne słowo zakończy twoją serię (${wordCount(wins)}).`,
  levelStreak: 'Nowy poziom to nowa seria.',
  levelOffer: (n, level) => `${n} z rzędu bez błędu! Może poziom „${level}”?`,
};
