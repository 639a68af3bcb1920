import { plural } from '../../../content/messages/es';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const es: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Viaje',
  journeyIntro: 'El cuervo se ha llevado su sombrero. ¡A por él!',
  previousLand: 'Tierra anterior',
  nextLand: 'Tierra siguiente',
  stop: (n) => `Etapa ${n}`,
  playStop: (n) => `Jugar etapa ${n}`,
  continueStop: (n) => `Seguir etapa ${n}`,
  locked: 'Aún no has llegado',
  starCount: (n) => plural(n, { one: '# estrella', other: '# estrellas' }),
  starRule: (three, two) => `Pierde hasta ${three} vidas para ★★★, o ${two} para ★★.`,
  stopCleared: '¡Etapa superada!',
  stopLost: 'No pierdes nada. Prueba con otras palabras.',
  stopAtStake: 'La etapa vuelve a empezar con otras palabras.',
  tryAgain: 'Reintentar',
  walkOn: 'Seguir',
  leaveStopQuestion: '¿Jugar otra etapa?',
  leaveStopWarning: (n) => `La etapa ${n} está a medias y volvería a empezar.`,
  theEnd: 'Fin',
  ending: '¡Era por eso! El cuervo necesitaba un nido. Él deja su sombrero a los polluelos, y ellos lo coronan.',
  walkAgain: 'Otra vez, más difícil',
  secondWalk: 'Segunda vuelta',
  hat: 'Sombrero',
  ownHat: 'El suyo',
  hats: {
    straw: 'De paja',
    archer: 'Con pluma',
    pirate: 'De pirata',
    bobble: 'De lana',
    explorer: 'Salacot',
    crown: 'Corona',
  },
  hatWon: (name) => `Sombrero ganado: ¡${name}!`,
  hatsToWin: 'Cada duelo del Viaje da un sombrero.',
};
