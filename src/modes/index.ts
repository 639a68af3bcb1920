import type { Game } from '../core/game';
import type { PictureName } from '../pictures';
import { arcade } from './arcade/mode';
import { classroom } from './classroom/mode';
import { daily } from './daily/mode';
import { evil } from './evil/mode';
import { first } from './first/mode';
import { journey } from './journey/mode';
import { list } from './list/mode';
import { match } from './match/mode';
import type { Choices, Mode } from './mode';
import { play } from './play/mode';

/** Each mode under the name that its games are saved with. Scores lists their top tens in this order. */
const REGISTRY = { arcade, daily, evil, match, list, class: classroom, play, first, journey };

type Registry = typeof REGISTRY;
export type ModeName = keyof Registry;
export type GameOf<N extends ModeName> = Parameters<Registry[N]['next']>[0];
export type Start = { [N in ModeName]: { mode: N } & Parameters<Registry[N]['slot']>[0] }[ModeName];
export type OwnMove = Parameters<NonNullable<Registry[ModeName]['act']>>[1];

/** A game as the shell sees it, with nothing that tells its mode's fields. It may bring its own picture. */
export type AnyGame = Game & { mode: ModeName; picture?: PictureName };
export type AnyMode = Mode<AnyGame, Start, OwnMove, unknown>;

// A mode is only ever handed its own games and starts, which the types cannot see.
export const MODES = REGISTRY as unknown as Record<ModeName, AnyMode>;

export function isModeName(name: string): name is ModeName {
  return Object.hasOwn(MODES, name);
}

export function modeOf({ mode }: { mode: ModeName }): AnyMode {
  return MODES[mode];
}

export function nextStart(game: AnyGame): Start {
  return { ...modeOf(game).next(game), mode: game.mode } as Start;
}

/** What the menu's main button starts. */
export function mainStart({ firstWords }: Choices): Start {
  return { mode: firstWords ? 'first' : 'play' };
}

/** What Play on an own list, or a link, starts. */
export function listStart(id: string, spell?: boolean): Start {
  return { mode: 'list', list: id, spell };
}
