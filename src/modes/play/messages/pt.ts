import { number, plural } from '../../../content/messages/pt';
import type { PlayMessages } from './en';

export const pt: PlayMessages = {
  streak: (wins: number): string => plural(wins, { one: '# vitória seguida', other: '# vitórias seguidas' }),
  streakEnded: (wins: number, points: number): string =>
    `Sua série: ${plural(wins, { one: '# palavra', other: '# palavras' })}, ${plural(points, { one: '# ponto', other: '# pontos' })}`,
  endsStreak: (wins: number): string => `Conta como derrota e encerra a sua sequência de ${number(wins)}.`,
  streakAtRisk: (wins: number): string =>
    `Com estas opções, a próxima palavra encerra a sua sequência de ${number(wins)}.`,
  levelStreak: 'Novo nível, nova sequência.',
  levelOffer: (n, level) => `${n} perfeitas seguidas! Tentar ${level}?`,
};
