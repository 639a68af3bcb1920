import { lazy } from '../../ui/kit/async';
import type { ModeUi } from '../shared/mode-ui';
import { ResultActions, Sum } from '../shared/result';
import type { EvilGame } from './rules';

export const evilUi: ModeUi<EvilGame> = {
  menu: { icon: 'imp', name: (t) => t.evil, Dialog: lazy(async () => (await import('./dialog')).EvilDialog) },
  Summary: () => <Sum />,
  Actions: ({ game }) => <ResultActions game={game} again />,
};
