import { LIVES, plural } from '../../../content/messages/uk';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const uk: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Мандри',
  journeyIntro: 'Ворона поцупила його капелюх. Навздогін!',
  previousLand: 'Попередній край',
  nextLand: 'Наступний край',
  stop: (n) => `Етап ${n}`,
  playStop: (n) => `Почати етап ${n}`,
  continueStop: (n) => `Продовжити етап ${n}`,
  locked: 'Ще попереду',
  starCount: (n) => plural(n, { one: '# зірка', few: '# зірки', many: '# зірок', other: '# зірки' }),
  starRule: (three, two) => `Для ★★★ можна втратити щонайбільше ${plural(three, LIVES)}, для ★★ — ${two}.`,
  stopCleared: 'Етап пройдено!',
  stopLost: 'Не біда! Спробуй ще раз з іншими словами.',
  stopAtStake: 'Етап почнеться знову, з іншими словами.',
  tryAgain: 'Ще раз',
  walkOn: 'У дорогу',
  leaveStopQuestion: 'Перейти до іншого етапу?',
  leaveStopWarning: (n) => `Етап ${n} не завершено, його доведеться почати знову.`,
  theEnd: 'Кінець',
  ending: 'То он воно що! Вороні потрібне було гніздо. Він залишає капелюх пташенятам, а вони дарують йому корону.',
  walkAgain: 'Ще раз, складніше',
  secondWalk: 'Друга мандрівка',
  hat: 'Капелюх',
  ownHat: 'Власний',
  hats: {
    straw: 'Бриль',
    archer: 'Капелюх із пером',
    pirate: 'Капелюх пірата',
    bobble: 'Плетена шапка',
    explorer: 'Корковий шолом',
    crown: 'Корона',
  },
  hatWon: (name) => `Тобі обновка: ${name}!`,
  hatsToWin: 'За кожну дуель у дорозі дають капелюх.',
};
