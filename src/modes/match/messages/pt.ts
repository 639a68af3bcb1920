import type { MatchMessages } from './en';

export const pt: MatchMessages = {
  twoPlayers: 'A dois',
  player: (n: number): string => `Jogador ${n}`,
  setsWord: (setter: string, guesser: string): string => `${setter}, escreva uma palavra para ${guesser}.`,
  secretWord: 'Palavra secreta',
  showWord: 'Ver a palavra',
  optionalClue: 'Pista (opcional)',
  sendLink: 'Enviar link',
  swap: 'Trocar',
  newWordQuestion: 'Começar com esta palavra?',
  newWordWarning: 'A palavra que está sendo adivinhada é descartada.',
  newMatchWarning: 'A disputa em espera termina e os pontos dela são apagados.',
  newMatch: 'Novo duelo',
};
