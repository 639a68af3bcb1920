import { number, plural } from '../../../content/messages/de';
import type { PlayMessages } from './en';

export const de: PlayMessages = {
  streak: (wins: number): string => `${plural(wins, { one: '# Sieg', other: '# Siege' })} in Folge`,
  streakEnded: (wins: number, points: number): string =>
    `Deine Serie: ${plural(wins, { one: '# Wort', other: '# Wörter' })}, ${plural(points, { one: '# Punkt', other: '# Punkte' })}`,
  endsStreak: (wins: number): string => `Das zählt als Niederlage und beendet deine Serie von ${number(wins)}.`,
  streakAtRisk: (wins: number): string =>
    `Mit dieser Auswahl beendet das nächste Wort deine Serie von ${number(wins)}.`,
  levelStreak: 'Neue Stufe, neue Serie.',
  levelOffer: (n, level) => `${n} fehlerfrei in Folge! Lust auf ${level}?`,
};
