import type { AnyGame, GameOf, ModeName } from '.';
import { arcadeUi } from './arcade/ui';
import { classroomUi } from './classroom/ui';
import { dailyUi } from './daily/ui';
import { evilUi } from './evil/ui';
import { firstUi } from './first/ui';
import { journeyUi } from './journey/ui';
import { listUi } from './list/ui';
import { matchUi } from './match/ui';
import { playUi } from './play/ui';
import type { ModeUi } from './shared/mode-ui';

/** The menu shows their buttons in this order. */
const REGISTRY: { [N in ModeName]: ModeUi<GameOf<N>> } = {
  play: playUi,
  first: firstUi,
  journey: journeyUi,
  arcade: arcadeUi,
  daily: dailyUi,
  evil: evilUi,
  match: matchUi,
  list: listUi,
  class: classroomUi,
};

// A mode is only ever handed its own games, which the types cannot see.
export const MODE_UIS = REGISTRY as unknown as Record<ModeName, ModeUi<AnyGame>>;
