import './board.css';
import type { JSX } from 'preact';
import { useUi } from '../../ui/context';

interface Props {
  sides: { name: string; points: number }[];
  turn: number;
  /** The sides that stand out. By default, the one whose turn it is. */
  lit?: number[];
}

/** The scoreboard of sides that guess in turn. */
export function Board({ sides, turn, lit }: Props): JSX.Element {
  const { t, frame } = useUi();
  return (
    <ul class="board beside-picture" aria-label={t.scoreColumns.points}>
      {sides.map(({ name, points }, side) => (
        <li key={side} aria-current={(lit?.includes(side) ?? (frame.screen === 'play' && side === turn)) || undefined}>
          <bdi>{name}</bdi> <b>{points}</b>
        </li>
      ))}
    </ul>
  );
}
