import type { RoadMessages } from '../../shared/messages/en';
import type { english } from './card';

export const en = {
  journeyIntro: 'The crow has flown off with his hat. After it!',
  previousLand: 'Previous land',
  nextLand: 'Next land',
  stop: (n: number): string => `Stop ${n}`,
  playStop: (n: number): string => `Play stop ${n}`,
  continueStop: (n: number): string => `Continue stop ${n}`,
  locked: 'Not reached yet',
  starRule: (three: number, two: number): string => `Lose at most ${three} lives for ★★★, or ${two} for ★★.`,
  stopCleared: 'Stop cleared!',
  stopLost: 'Nothing is lost. Try again with other words.',
  stopAtStake: 'The stop starts again, with other words.',
  tryAgain: 'Try again',
  walkOn: 'Walk on',
  leaveStopQuestion: 'Play another stop?',
  leaveStopWarning: (n: number): string => `Stop ${n} is under way, and would start again.`,
  theEnd: 'The End',
  ending: 'So that is why! The crow needed a nest. He lets the chicks keep his hat, and they crown him for it.',
  walkAgain: 'Walk again, harder',
  secondWalk: 'Second walk',
  hat: 'Hat',
  ownHat: 'His own',
  hats: {
    straw: 'Straw hat',
    archer: 'Feather cap',
    pirate: 'Pirate hat',
    bobble: 'Woolly hat',
    explorer: 'Sun helmet',
    crown: 'Crown',
  },
  hatWon: (name: string): string => `A hat for you: ${name}!`,
  hatsToWin: 'Each duel on the Journey wins a hat.',
};

export type JourneyMessages = typeof en & typeof english & RoadMessages;
