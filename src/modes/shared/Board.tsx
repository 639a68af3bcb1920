import './board.css';
import type { JSX } from 'preact';
import { useUi } from '../../ui/context';

/** The scoreboard of sides that guess in turn. */
export function Board({ sides, turn }: { sides: { name: string; points: number }[]; turn: number }): JSX.Element {
  const { t, frame } = useUi();
  return (
    <ul class="board beside-picture" aria-label={t.scoreColumns.points}>
      {sides.map(({ name, points }, side) => (
        <li key={side} aria-current={(frame.screen === 'play' && side === turn) || undefined}>
          <bdi>{name}</bdi> <b>{points}</b>
        </li>
      ))}
    </ul>
  );
}
