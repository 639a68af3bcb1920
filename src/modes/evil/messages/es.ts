import { plural } from '../../../content/messages/es';
import type { EvilMessages } from './en';

export const es: EvilMessages = {
  evil: 'Villano',
  evilIntro:
    'El juego hace trampa: nunca elige una palabra. Se escabulle entre palabras en inglés, pero nunca miente. ¡Acorrálalo!',
  evilLevel: (from, to, lives) => `De ${from} a ${to} letras, ${lives} vidas`,
  evilEnglish: 'Este modo solo se juega con palabras en inglés.',
  evilLeft: (n: number): string => `El Villano aún tiene ${plural(n, { one: '# palabra', other: '# palabras' })}`,
  evilFits: (n) =>
    plural(n, { one: 'la última palabra que le quedaba', other: 'una de las # palabras que le quedaban' }),
  coachDodged: (key: string, percent: number): string =>
    `El Villano esquivó «${key}» soltando el ${percent}\u00a0% de sus palabras.`,
  coachShare: 'Palabras con ella',
  dictionary: 'Diccionario del Villano',
};
