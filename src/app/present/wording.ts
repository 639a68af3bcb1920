import type { Messages } from '../../content/messages/en';
import type { View } from '../../core/view';
import type { AnyGame } from '../games';
import type { Frame, FrameTile } from './frame';

export function spoken(t: Messages, { text }: FrameTile): string {
  return text === ' ' ? t.space : text || t.blank;
}

export function categoryName(t: Messages, category: string): string {
  return Object.hasOwn(t.categories, category) ? t.categories[category as keyof Messages['categories']] : category;
}

export function livesLeft(t: Messages, { round: { rules } }: AnyGame, view: View): string {
  return rules.turns && !rules.oneShot ? t.turnsLeft(view.lives) : t.livesLeft(view.lives);
}

export function headline(t: Messages, game: AnyGame, { picture, round }: Frame): string {
  if (game.mode === 'arcade' && game.run.time === 0) return t.timeUp;
  return t.endings[picture][round?.view.outcome === 'won' ? 'won' : 'lost'];
}

export function sideName(t: Messages, game: AnyGame, side: number): string {
  return game.mode === 'match' ? t.player(side + 1) : t.team(side + 1);
}
