import { OF_WORDS, POINTS, plural, WORDS } from '../../../content/messages/ru';
import type { PlayMessages } from './en';

export const ru: PlayMessages = {
  streak: (wins) => `${plural(wins, { one: '# победа', few: '# победы', many: '# побед', other: '# победы' })} подряд`,
  streakEnded: (wins, points) => `Твоя серия: ${plural(wins, WORDS)}, ${plural(points, POINTS)}`,
  endsStreak: (wins) => `Это считается поражением: твоя серия из ${plural(wins, OF_WORDS)} прервётся.`,
  streakAtRisk: (wins) => `С такими настройками следующее слово прервёт твою серию из ${plural(wins, OF_WORDS)}.`,
  levelStreak: 'Новый уровень — новая серия.',
  levelOffer: (n, level) => `${n} подряд без ошибок! Попробуешь «${level}»?`,
};
