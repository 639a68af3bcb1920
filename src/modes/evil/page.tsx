import type { PageParts } from '../../ui/parts';
import { ResultActions } from '../../ui/screens/Actions';
import { Sum } from '../shared/Sum';
import { EvilDialog } from './dialog';
import type { EvilGame } from './rules';

export const page: PageParts<EvilGame> = {
  Dialog: EvilDialog,
  Summary: Sum,
  Actions: () => <ResultActions again />,
};
