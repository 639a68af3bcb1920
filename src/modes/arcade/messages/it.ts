import { plural } from '../../../content/messages/it';
import type { ArcadeMessages } from './en';

export const it: ArcadeMessages = {
  arcade: 'Arcade',
  arcadeIntro: 'Una parola dopo l’altra, prima che scada il tempo',
  timed: 'A tempo',
  relaxed: 'Con calma',
  level: (n: number): string => `Livello ${n}`,
  powers: { open: 'Svela', sweep: 'Spazza' },
  earned: { open: 'Perfetto! Puoi svelare una lettera.', sweep: 'Perfetto! Puoi spazzare via lettere sbagliate.' },
  swept: (keys: string): string => `Spazzate via: ${keys}.`,
  timeUp: 'Tempo scaduto!',
  runEnded: (words: number, points: number): string =>
    `La tua partita: ${plural(words, { one: '# parola', other: '# parole' })}, ${plural(points, { one: '# punto', other: '# punti' })}`,
  endsRun: 'Così finisce la tua partita.',
};
