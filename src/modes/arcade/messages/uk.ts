import { POINTS, plural, WORDS } from '../../../content/messages/uk';
import type { ArcadeMessages } from './en';

export const uk: ArcadeMessages = {
  arcade: 'Аркада',
  arcadeIntro: 'Слово за словом, доки не вийшов час',
  timed: 'На час',
  relaxed: 'Без поспіху',
  level: (n) => `Рівень ${n}`,
  powers: { open: 'Відкрити', sweep: 'Змести' },
  earned: { open: 'Без помилок! Можеш відкрити літеру.', sweep: 'Без помилок! Можеш змести зайві клавіші.' },
  swept: (keys) => `Прибрано літери: ${keys}.`,
  timeUp: 'Час вийшов!',
  runEnded: (words, points) => `Твій підсумок: ${plural(words, WORDS)}, ${plural(points, POINTS)}`,
  endsRun: 'На цьому гра закінчиться.',
};
