import { plural } from '../../../content/messages/it';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const it: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Viaggio',
  journeyIntro: 'Il corvo è volato via col suo cappello. Inseguilo!',
  previousLand: 'Terra precedente',
  nextLand: 'Terra successiva',
  stop: (n) => `Tappa ${n}`,
  playStop: (n) => `Gioca tappa ${n}`,
  continueStop: (n) => `Continua tappa ${n}`,
  locked: 'Non ancora raggiunta',
  starCount: (n) => plural(n, { one: '# stella', other: '# stelle' }),
  starRule: (three, two) => `Perdi al massimo ${three} vite per ★★★, o ${two} per ★★.`,
  stopCleared: 'Tappa superata!',
  stopLost: 'Non perdi nulla. Riprova con altre parole.',
  stopAtStake: 'La tappa ricomincia con altre parole.',
  tryAgain: 'Riprova',
  walkOn: 'Prosegui',
  leaveStopQuestion: 'Giocare un’altra tappa?',
  leaveStopWarning: (n) => `La tappa ${n} è in corso e ricomincerebbe da capo.`,
  theEnd: 'Fine',
  ending: 'Ecco perché! Al corvo serviva un nido. Lui lascia il cappello ai piccoli, e loro lo incoronano.',
  walkAgain: 'Di nuovo, più difficile',
  secondWalk: 'Secondo giro',
  hat: 'Cappello',
  ownHat: 'Il suo',
  hats: {
    straw: 'Di paglia',
    archer: 'Con la piuma',
    pirate: 'Da pirata',
    bobble: 'Di lana',
    explorer: 'Da esploratore',
    crown: 'Corona',
  },
  hatWon: (name) => `Cappello vinto: ${name}!`,
  hatsToWin: 'Ogni duello del Viaggio vale un cappello.',
};
