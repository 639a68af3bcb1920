import { lifeCount, plural } from '../../../content/messages/pl';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const pl: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Wyprawa',
  journeyIntro: 'Wrona porwała mu kapelusz. Za nią!',
  previousLand: 'Poprzednia kraina',
  nextLand: 'Następna kraina',
  stop: (n) => `Etap ${n}`,
  playStop: (n) => `Graj: etap ${n}`,
  continueStop: (n) => `Dokończ etap ${n}`,
  locked: 'Jeszcze przed tobą',
  starCount: (n) => plural(n, { one: '# gwiazdka', few: '# gwiazdki', many: '# gwiazdek', other: '# gwiazdki' }),
  starRule: (three, two) => `Na ★★★ możesz stracić ${lifeCount(three)}, a na ★★ – ${two}.`,
  stopCleared: 'Etap zaliczony!',
  stopLost: 'Nic straconego. Spróbuj z innymi słowami.',
  stopAtStake: 'Etap zacznie się od nowa, z innymi słowami.',
  tryAgain: 'Jeszcze raz',
  walkOn: 'Idź dalej',
  leaveStopQuestion: 'Przejść do innego etapu?',
  leaveStopWarning: (n) => `Etap ${n} jeszcze trwa i trzeba będzie zacząć go od nowa.`,
  theEnd: 'Koniec',
  ending:
    'A więc o to chodziło! Wrona potrzebowała gniazda. Kapelusz zostaje u piskląt, a nasz bohater dostaje od nich koronę.',
  walkAgain: 'Od nowa, trudniej',
  secondWalk: 'Druga wyprawa',
  hat: 'Kapelusz',
  ownHat: 'Własny',
  hats: {
    straw: 'Słomkowy kapelusz',
    archer: 'Czapka z piórkiem',
    pirate: 'Kapelusz pirata',
    bobble: 'Wełniana czapka',
    explorer: 'Hełm korkowy',
    crown: 'Korona',
  },
  hatWon: (name) => `Nagroda dla ciebie: ${name}!`,
  hatsToWin: 'Każdy pojedynek na Wyprawie to nowy kapelusz.',
};
