import type { Messages } from '../../content/messages/en';
import type { Game } from '../../core/game';
import type { View } from '../../core/view';
import type { Fault } from '../state';
import type { Frame, FrameTile } from './frame';

export function spoken(t: Messages, { text }: FrameTile): string {
  return text === ' ' ? t.space : text || t.blank;
}

/** The word as it is read out. Three blanks or more in a row are counted, since nobody can count them by ear. */
export function spokenPattern(t: Messages, tiles: FrameTile[]): string {
  const runs: FrameTile[][] = [];
  for (const tile of tiles) {
    const run = runs.at(-1);
    if (run && !tile.text && !run[0]?.text) run.push(tile);
    else runs.push([tile]);
  }
  return runs.flatMap((run) => (run.length > 2 ? t.blanks(run.length) : run.map((tile) => spoken(t, tile)))).join(', ');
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
