import { plural } from '../../../content/messages/pt';
import type { EvilMessages } from './en';

export const pt: EvilMessages = {
  evil: 'Vilão',
  evilIntro:
    'O computador não joga limpo: nunca escolhe uma palavra. Ele foge entre palavras em inglês, mas nunca mente. Deixe-o sem saída!',
  evilLevel: (from, to, lives) => `De ${from} a ${to} letras, ${lives} vidas`,
  evilEnglish: 'Este modo só é jogado com palavras em inglês.',
  evilLeft: (n: number): string => `O Vilão ainda tem ${plural(n, { one: '# palavra', other: '# palavras' })}`,
  evilFits: (n) => plural(n, { one: 'a última palavra que lhe restava', other: 'uma das # palavras que lhe restavam' }),
  coachDodged: (key: string, percent: number): string => `O Vilão fugiu do “${key}” largando ${percent}% das palavras.`,
  coachShare: 'Palavras com ela',
  dictionary: 'Dicionário do Vilão',
};
