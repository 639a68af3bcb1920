import { plural } from '../../../content/messages/pt';
import type { ArcadeMessages } from './en';

export const pt: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Palavra após palavra, antes que o tempo acabe',
  timed: 'Contra o tempo',
  relaxed: 'Sem pressa',
  level: (n: number): string => `Nível ${n}`,
  powers: { open: 'Revelar', sweep: 'Varrer' },
  earned: { open: 'Perfeito! Você pode revelar uma letra.', sweep: 'Perfeito! Você pode varrer letras erradas.' },
  swept: (keys: string): string => `Letras varridas: ${keys}.`,
  timeUp: 'Acabou o tempo!',
  runEnded: (words: number, points: number): string =>
    `Sua partida: ${plural(words, { one: '# palavra', other: '# palavras' })}, ${plural(points, { one: '# ponto', other: '# pontos' })}`,
  endsRun: 'Isso encerra a sua partida.',
};
