import { plural } from '../../../content/messages/es';
import type { ArcadeMessages } from './en';

export const es: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Palabra tras palabra, antes de que se acabe el tiempo',
  timed: 'Contrarreloj',
  relaxed: 'Sin prisa',
  level: (n: number): string => `Nivel ${n}`,
  powers: { open: 'Revelar', sweep: 'Barrer' },
  earned: { open: '¡Perfecto! Puedes revelar una letra.', sweep: '¡Perfecto! Puedes barrer letras que no están.' },
  swept: (keys: string): string => `Letras barridas: ${keys}.`,
  timeUp: '¡Se acabó el tiempo!',
  runEnded: (words: number, points: number): string =>
    `Tu partida: ${plural(words, { one: '# palabra', other: '# palabras' })}, ${plural(points, { one: '# punto', other: '# puntos' })}`,
  endsRun: 'Así termina tu partida.',
};
