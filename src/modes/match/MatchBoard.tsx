import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { Board } from '../shared/Board';
import type { MatchMessages } from './messages/en';
import { type MatchGame, scoresOf } from './rules';

export function MatchBoard({ game }: { game: MatchGame }): JSX.Element {
  const { t } = useUi<MatchMessages>();
  return (
    <Board sides={scoresOf(game).map((points, side) => ({ name: t.player(side + 1), points }))} turn={game.guesser} />
  );
}
