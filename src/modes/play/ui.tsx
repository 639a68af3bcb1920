import type { ModeUi } from '../shared/mode-ui';
import { StreakSummary } from '../shared/result';
import type { PlayGame } from './rules';

export const playUi: ModeUi<PlayGame> = { Summary: StreakSummary };
