import { arcade } from './arcade';
import { daily } from './daily';
import { evil } from './evil';
import type { Mode, ModeName } from './mode';
import { list, play } from './streaks';
import { classroom, match } from './teams';

const MODES: { [M in ModeName]: Mode<M> } = { play, arcade, daily, evil, list, match, class: classroom };

/** A slot only ever holds games of the mode that named it, which the types cannot see. */
export function modeOf({ mode }: { mode: ModeName }): Mode<ModeName> {
  return MODES[mode] as Mode<ModeName>;
}
