import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import type { ModeUi } from '../shared/mode-ui';
import { MenuOrSign } from '../shared/result';
import type { MatchGame } from './rules';

const MatchDialog = lazy(async () => (await import('./dialog')).MatchDialog);

function Actions({ game }: { game: MatchGame }): JSX.Element {
  const { t } = useUi();
  const [swapping, setSwapping] = useState(false);
  return (
    <>
      <MenuOrSign game={game} />
      <Button kind="main" first onClick={() => setSwapping(true)}>
        {t.swap}
      </Button>
      {swapping && <MatchDialog onClose={() => setSwapping(false)} />}
    </>
  );
}

export const matchUi: ModeUi<MatchGame> = {
  menu: { icon: 'people', name: (t) => t.twoPlayers, Dialog: MatchDialog },
  Actions,
};
