import type { Messages } from '../../content/messages/en';
import type { Game } from '../../core/game';
import type { View } from '../../core/view';
import type { Fault } from '../state';
import type { Frame, FrameTile } from './frame';

export function spoken(t: Messages, { text }: FrameTile): string {
  return text === ' ' ? t.space : text || t.blank;
}

export function livesLeft(t: Messages, { round: { rules } }: Game, view: View): string {
  return rules.turns && !rules.oneShot ? t.turnsLeft(view.lives) : t.livesLeft(view.lives);
}

export function headline(t: Messages, { picture, round }: Frame): string {
  return round?.headline ?? t.endings[picture][round?.view.outcome === 'won' ? 'won' : 'lost'];
}

export function faultText(t: Messages, { type, detail = '' }: Fault): string {
  const message = t.faults[type];
  return typeof message === 'string' ? message : message(detail);
}
