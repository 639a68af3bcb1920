import { number, plural } from '../../../content/messages/es';
import type { PlayMessages } from './en';

export const es: PlayMessages = {
  streak: (wins: number): string => plural(wins, { one: '# victoria seguida', other: '# victorias seguidas' }),
  streakEnded: (wins: number, points: number): string =>
    `Tu racha: ${plural(wins, { one: '# palabra', other: '# palabras' })}, ${plural(points, { one: '# punto', other: '# puntos' })}`,
  endsStreak: (wins: number): string => `Cuenta como derrota y acaba con tu racha de ${number(wins)}.`,
  streakAtRisk: (wins: number): string =>
    `Con estas opciones, la próxima palabra acaba con tu racha de ${number(wins)}.`,
  levelStreak: 'Nuevo nivel, nueva racha.',
  levelOffer: (n, level) => `¡${n} perfectas seguidas! ¿Pruebas ${level}?`,
};
