import type { MatchMessages } from './en';

export const es: MatchMessages = {
  twoPlayers: 'Para dos',
  player: (n: number): string => `Jugador ${n}`,
  setsWord: (setter: string, guesser: string): string => `${setter}, escribe una palabra para ${guesser}.`,
  secretWord: 'Palabra secreta',
  showWord: 'Ver la palabra',
  optionalClue: 'Pista (opcional)',
  sendLink: 'Enviar enlace',
  swap: 'Cambiar',
  newWordQuestion: '¿Empezar con esta palabra?',
  newWordWarning: 'Se descarta la palabra que se está adivinando.',
  newMatchWarning: 'El duelo pendiente termina y se borran sus puntos.',
  newMatch: 'Nuevo duelo',
};
