import { number, plural } from '../../../content/messages/it';
import type { PlayMessages } from './en';

export const it: PlayMessages = {
  streak: (wins: number): string => `${plural(wins, { one: '# vittoria', other: '# vittorie' })} di fila`,
  streakEnded: (wins: number, points: number): string =>
    `La tua serie: ${plural(wins, { one: '# parola', other: '# parole' })}, ${plural(points, { one: '# punto', other: '# punti' })}`,
  endsStreak: (wins: number): string => `Conta come sconfitta e chiude la tua serie di ${number(wins)}.`,
  streakAtRisk: (wins: number): string =>
    `Con queste scelte, la prossima parola chiude la tua serie di ${number(wins)}.`,
  levelStreak: 'Nuovo livello, nuova serie.',
  levelOffer: (n, level) => `${n} perfette di fila! Provi ${level}?`,
};
