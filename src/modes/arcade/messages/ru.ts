import { POINTS, plural, WORDS } from '../../../content/messages/ru';
import type { ArcadeMessages } from './en';

export const ru: ArcadeMessages = {
  arcade: 'Аркада',
  arcadeIntro: 'Слово за словом, пока не вышло время',
  timed: 'На время',
  relaxed: 'Без спешки',
  level: (n) => `Уровень ${n}`,
  powers: { open: 'Открыть', sweep: 'Смести' },
  earned: { open: 'Без ошибок! Можешь открыть букву.', sweep: 'Без ошибок! Можешь смести лишние клавиши.' },
  swept: (keys) => `Убраны буквы: ${keys}.`,
  timeUp: 'Время вышло!',
  runEnded: (words, points) => `Твой итог: ${plural(words, WORDS)}, ${plural(points, POINTS)}`,
  endsRun: 'На этом игра закончится.',
};
