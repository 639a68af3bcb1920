import { OF_LIVES, plural } from '../../../content/messages/ru';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const ru: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Поход',
  journeyIntro: 'Ворона унесла шляпу героя. В погоню!',
  previousLand: 'Предыдущий край',
  nextLand: 'Следующий край',
  stop: (n) => `Этап ${n}`,
  playStop: (n) => `Начать этап ${n}`,
  continueStop: (n) => `Продолжить этап ${n}`,
  locked: 'Ещё впереди',
  starCount: (n) => plural(n, { one: '# звезда', few: '# звезды', many: '# звёзд', other: '# звезды' }),
  starRule: (three, two) => `Для ★★★ можно потерять не больше ${plural(three, OF_LIVES)}, для ★★ — ${two}.`,
  stopCleared: 'Этап пройден!',
  stopLost: 'Не беда! Попробуй ещё раз с другими словами.',
  stopAtStake: 'Этап начнётся заново, с другими словами.',
  tryAgain: 'Ещё раз',
  walkOn: 'В путь',
  leaveStopQuestion: 'Перейти к другому этапу?',
  leaveStopWarning: (n) => `Этап ${n} не закончен, его придётся начать заново.`,
  theEnd: 'Конец',
  ending: 'Так вот в чём дело! Вороне нужно было гнездо. Он оставляет шляпу птенцам, а они дарят ему корону.',
  walkAgain: 'Ещё раз, потруднее',
  secondWalk: 'Второй поход',
  hat: 'Шляпа',
  ownHat: 'Своя',
  hats: {
    straw: 'Соломенная шляпа',
    archer: 'Шляпа с пером',
    pirate: 'Шляпа пирата',
    bobble: 'Вязаная шапка',
    explorer: 'Пробковый шлем',
    crown: 'Корона',
  },
  hatWon: (name) => `Тебе обновка: ${name}!`,
  hatsToWin: 'За каждую дуэль в походе дают шляпу.',
};
