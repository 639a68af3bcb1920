import type { JSX } from 'preact';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Tool } from '../../ui/kit/Tool';
import type { PageParts } from '../../ui/parts';
import { Next, ToMenu } from '../../ui/screens/Actions';
import { ArcadeDialog } from './dialog';
import type { ArcadeMessages } from './messages/en';
import { type ArcadeGame, powerEarned } from './rules';

const BROOM = 'M20 4l-7 7M11 9.5l3.5 3.5-2.5 7.5q-6-1.5-8.5-8.5z';

function Tools({ game }: { game: ArcadeGame }): JSX.Element {
  const { t } = useUi<ArcadeMessages>();
  const { open, sweep } = game.run.powers;
  return (
    <>
      {open > 0 && (
        <Tool icon="hint" label={t.powers.open} count={open} does={{ type: 'own-move', move: { type: 'open' } }} />
      )}
      {sweep > 0 && (
        <Tool icon={BROOM} label={t.powers.sweep} count={sweep} does={{ type: 'own-move', move: { type: 'sweep' } }} />
      )}
    </>
  );
}

function Summary({ game }: { game: ArcadeGame }): JSX.Element | null {
  const { t } = useUi<ArcadeMessages>();
  if (!isWon(game)) return <p>{t.runEnded(game.run.words, game.run.points)}</p>;
  const power = powerEarned(game);
  return power ? <p>{t.earned[power]}</p> : null;
}

export const page: PageParts<ArcadeGame> = {
  Dialog: ArcadeDialog,
  Tools,
  Summary,
  Actions: ({ game }) => (game.relaxed && !isWon(game) ? <ToMenu /> : <Next again={!isWon(game)} />),
};
