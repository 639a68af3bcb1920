import { lives, plural } from '../../../content/messages/nl';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const nl: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Reis',
  journeyIntro: 'De kraai is er met zijn hoed vandoor. Erachteraan!',
  previousLand: 'Vorig gebied',
  nextLand: 'Volgend gebied',
  stop: (n) => `Etappe ${n}`,
  playStop: (n) => `Speel etappe ${n}`,
  continueStop: (n) => `Verder: etappe ${n}`,
  locked: 'Nog niet bereikt',
  starCount: (n) => plural(n, { one: '# ster', other: '# sterren' }),
  starRule: (three, two) => `Verlies hooguit ${lives(three)} voor ★★★, of ${two} voor ★★.`,
  stopCleared: 'Etappe gehaald!',
  stopLost: 'Je bent niets kwijt. Probeer het met andere woorden.',
  stopAtStake: 'De etappe begint opnieuw, met andere woorden.',
  tryAgain: 'Opnieuw',
  walkOn: 'Loop verder',
  leaveStopQuestion: 'Een andere etappe spelen?',
  leaveStopWarning: (n) => `Je bent bezig met etappe ${n}. Die begint dan opnieuw.`,
  theEnd: 'Einde',
  ending:
    'Dus daarom! De kraai had een nest nodig. De kuikens mogen zijn hoed houden, en als dank krijgt hij een kroon.',
  walkAgain: 'Opnieuw, moeilijker',
  secondWalk: 'Tweede reis',
  hat: 'Hoed',
  ownHat: 'Eigen hoed',
  hats: {
    straw: 'Strohoed',
    archer: 'Hoed met veer',
    pirate: 'Piratenhoed',
    bobble: 'Wollen muts',
    explorer: 'Tropenhelm',
    crown: 'Kroon',
  },
  hatWon: (name) => `Een hoed voor jou: ${name}!`,
  hatsToWin: 'Elk duel op de Reis levert een hoed op.',
};
