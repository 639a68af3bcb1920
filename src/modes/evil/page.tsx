import type { PageParts } from '../../ui/parts';
import { Next } from '../../ui/screens/Actions';
import { Points } from '../shared/Points';
import { EvilDialog } from './dialog';
import type { EvilGame } from './rules';

export const page: PageParts<EvilGame> = {
  Dialog: EvilDialog,
  Summary: Points,
  Actions: () => <Next again />,
};
