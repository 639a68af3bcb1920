import { plural } from '../../../content/messages/it';
import type { EvilMessages } from './en';

export const it: EvilMessages = {
  evil: 'Perfido',
  evilIntro:
    'Il computer bara: non sceglie mai una parola. Sguscia tra le parole inglesi, ma non mente mai. Mettilo all’angolo!',
  evilLevel: (from, to, lives) => `Da ${from} a ${to} lettere, ${lives} vite`,
  evilEnglish: 'Questa modalità si gioca solo con parole inglesi.',
  evilLeft: (n: number): string => `Il Perfido ha ancora ${plural(n, { one: '# parola', other: '# parole' })}`,
  evilFits: (n) => plural(n, { one: 'l’ultima parola che gli restava', other: 'una delle # parole che gli restavano' }),
  coachDodged: (key: string, percent: number): string =>
    `Il Perfido ha schivato «${key}»: parole scartate, ${percent}%.`,
  coachShare: 'Parole che l’hanno',
  dictionary: 'Dizionario del Perfido',
};
