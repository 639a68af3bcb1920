import { plural } from '../../../content/messages/pt';
import type { RoadMessages } from '../../shared/messages/en';
import type { JourneyMessages } from './en';

export const pt: Omit<JourneyMessages, keyof RoadMessages> = {
  journey: 'Jornada',
  journeyIntro: 'O corvo fugiu com o chapéu dele. Atrás dele!',
  previousLand: 'Terra anterior',
  nextLand: 'Próxima terra',
  stop: (n) => `Etapa ${n}`,
  playStop: (n) => `Jogar etapa ${n}`,
  continueStop: (n) => `Continuar etapa ${n}`,
  locked: 'Ainda não alcançada',
  starCount: (n) => plural(n, { one: '# estrela', other: '# estrelas' }),
  starRule: (three, two) => `Perca até ${three} vidas para ★★★, ou ${two} para ★★.`,
  stopCleared: 'Etapa concluída!',
  stopLost: 'Nada se perde. Tente com outras palavras.',
  stopAtStake: 'A etapa recomeça com outras palavras.',
  tryAgain: 'Tentar de novo',
  walkOn: 'Seguir',
  leaveStopQuestion: 'Jogar outra etapa?',
  leaveStopWarning: (n) => `A etapa ${n} está em andamento e recomeçaria.`,
  theEnd: 'Fim',
  ending: 'Então era isso! O corvo precisava de um ninho. Ele deixa o chapéu aos filhotes, que o coroam.',
  walkAgain: 'De novo, mais difícil',
  secondWalk: 'Segunda volta',
  hat: 'Chapéu',
  ownHat: 'O dele',
  hats: {
    straw: 'De palha',
    archer: 'Com pena',
    pirate: 'De pirata',
    bobble: 'Gorro',
    explorer: 'De explorador',
    crown: 'Coroa',
  },
  hatWon: (name) => `Chapéu ganho: ${name}!`,
  hatsToWin: 'Cada duelo da Jornada vale um chapéu.',
};
