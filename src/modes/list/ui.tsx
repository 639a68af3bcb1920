import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import type { ModeUi } from '../shared/mode-ui';
import { MenuOrSign, Next, StreakSummary } from '../shared/result';
import type { ListGame } from './mode';

function Actions({ game }: { game: ListGame }): JSX.Element {
  const { app, t, fail } = useUi();
  return (
    <>
      {game.visiting ? (
        <Button onClick={() => import('../../app/list-edits').then(({ keepList }) => keepList(app, game.list), fail)}>
          {t.keepList}
        </Button>
      ) : (
        <MenuOrSign game={game} />
      )}
      <Next again={game.last} />
    </>
  );
}

export const listUi: ModeUi<ListGame> = { Summary: StreakSummary, Actions };
