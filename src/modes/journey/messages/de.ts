import { plural } from '../../../content/messages/de';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const de: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Reise',
  journeyIntro: 'Die Krähe ist mit seinem Hut davongeflogen. Hinterher!',
  previousLand: 'Voriges Land',
  nextLand: 'Nächstes Land',
  stop: (n) => `Etappe ${n}`,
  playStop: (n) => `Etappe ${n} spielen`,
  continueStop: (n) => `Weiter: Etappe ${n}`,
  locked: 'Noch nicht erreicht',
  starCount: (n) => plural(n, { one: '# Stern', other: '# Sterne' }),
  starRule: (three, two) => `Höchstens ${three} Leben verloren: ★★★. Höchstens ${two}: ★★.`,
  stopCleared: 'Etappe geschafft!',
  stopLost: 'Nichts ist verloren. Versuch es mit anderen Wörtern.',
  stopAtStake: 'Die Etappe beginnt mit anderen Wörtern neu.',
  tryAgain: 'Noch mal',
  walkOn: 'Weiterziehen',
  leaveStopQuestion: 'Eine andere Etappe spielen?',
  leaveStopWarning: (n) => `Etappe ${n} läuft noch und würde neu beginnen.`,
  theEnd: 'Ende',
  ending: 'Darum also! Die Krähe brauchte ein Nest. Er überlässt den Küken seinen Hut, und sie krönen ihn dafür.',
  walkAgain: 'Noch mal, schwerer',
  secondWalk: 'Zweite Reise',
  hat: 'Hut',
  ownHat: 'Sein eigener',
  hats: {
    straw: 'Strohhut',
    archer: 'Federhut',
    pirate: 'Piratenhut',
    bobble: 'Pudelmütze',
    explorer: 'Tropenhelm',
    crown: 'Krone',
  },
  hatWon: (name) => `Ein Hut für dich: ${name}!`,
  hatsToWin: 'Jedes Duell der Reise bringt einen Hut.',
};
