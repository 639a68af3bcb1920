import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import type { ModeUi } from '../shared/mode-ui';
import { MenuOrSign, Next, StreakSummary } from '../shared/result';
import type { ListGame } from './mode';

function Actions({ game }: { game: ListGame }): JSX.Element {
  const { app, t, dispatch, fail } = useUi();
  const keep = (): unknown => import('../../app/list-edits').then(({ keepList }) => keepList(app, game.list), fail);
  return (
    <>
      {game.visiting ? <Button onClick={keep}>{t.keepList}</Button> : !game.only && <MenuOrSign game={game} />}
      {game.only ? (
        <Button kind="main" first onClick={() => dispatch({ type: 'menu' })}>
          {t.menu}
        </Button>
      ) : (
        <Next again={game.last} />
      )}
    </>
  );
}

export const listUi: ModeUi<ListGame> = { Summary: StreakSummary, Actions };
