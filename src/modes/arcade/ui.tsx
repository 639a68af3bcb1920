import type { JSX } from 'preact';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { Tool } from '../../ui/kit/Tool';
import type { ModeUi } from '../shared/mode-ui';
import { ResultActions } from '../shared/result';
import { type ArcadeGame, powerEarned } from './rules';

function Tools({ game }: { game: ArcadeGame }): JSX.Element {
  const { t } = useUi();
  const { open, sweep } = game.run.powers;
  return (
    <>
      {open > 0 && (
        <Tool icon="hint" label={t.powers.open} count={open} does={{ type: 'move', move: { type: 'hint' } }} />
      )}
      {sweep > 0 && (
        <Tool icon="broom" label={t.powers.sweep} count={sweep} does={{ type: 'own-move', move: { type: 'sweep' } }} />
      )}
    </>
  );
}

function Summary({ game }: { game: ArcadeGame }): JSX.Element | null {
  const { t } = useUi();
  if (!isWon(game)) return <p>{t.runEnded(game.run.words, game.run.points)}</p>;
  const power = powerEarned(game);
  return power ? <p>{t.earned[power]}</p> : null;
}

export const arcadeUi: ModeUi<ArcadeGame> = {
  menu: { icon: 'bolt', name: (t) => t.arcade, Dialog: lazy(async () => (await import('./dialog')).ArcadeDialog) },
  Tools,
  Summary,
  Actions: ({ game }) => <ResultActions game={game} again={!isWon(game)} />,
};
