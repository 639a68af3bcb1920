import type { JSX } from 'preact';
import { roundFrameOf } from '../../app/present/frame';
import type { AnyGame } from '../../modes';
import { useUi } from '../context';

/** The scoreboard of a game that has sides. */
export function Board({ game }: { game: AnyGame }): JSX.Element | null {
  const { state, t, frame } = useUi();
  const { board } = roundFrameOf(state, game);
  if (!board) return null;
  return (
    <ul class="board" aria-label={t.scoreColumns.points}>
      {board.sides.map(({ name, points }, side) => (
        <li key={side} aria-current={(frame.screen === 'play' && side === board.turn) || undefined}>
          <bdi>{name}</bdi> <b>{points}</b>
        </li>
      ))}
    </ul>
  );
}
