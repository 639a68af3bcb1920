import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import type { PageParts } from '../../ui/parts';
import { MatchDialog } from './dialog';
import { MatchBoard } from './MatchBoard';
import type { MatchMessages } from './messages/en';
import type { MatchGame } from './rules';

function Actions(): JSX.Element {
  const { t } = useUi<MatchMessages>();
  const [swapping, setSwapping] = useState(false);
  return (
    <>
      <Button kind="main" takesFocus onClick={() => setSwapping(true)}>
        {t.swap}
      </Button>
      {swapping && <MatchDialog onClose={() => setSwapping(false)} />}
    </>
  );
}

export const page: PageParts<MatchGame> = {
  Dialog: MatchDialog,
  UnderClue: MatchBoard,
  Summary: MatchBoard,
  Actions,
};
