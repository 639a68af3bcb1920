import { POINTS, plural, WORDS } from '../../../content/messages/uk';
import type { PlayMessages } from './en';

export const uk: PlayMessages = {
  streak: (wins) =>
    `${plural(wins, { one: '# перемога', few: '# перемоги', many: '# перемог', other: '# перемоги' })} поспіль`,
  streakEnded: (wins, points) => `Твоя серія: ${plural(wins, WORDS)}, ${plural(points, POINTS)}`,
  endsStreak: (wins) => `Це вважається поразкою: твоя серія (${plural(wins, WORDS)}) перерветься.`,
  streakAtRisk: (wins) => `З такими налаштуваннями наступне слово перерве твою серію (${plural(wins, WORDS)}).`,
  levelStreak: 'Новий рівень — нова серія.',
  levelOffer: (n, level) => `${n} поспіль без помилок! Спробуєш «${level}»?`,
};
