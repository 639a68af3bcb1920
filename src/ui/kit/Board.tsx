import type { JSX } from 'preact';
import type { AnyGame } from '../../app/games';
import { sideName } from '../../app/present/wording';
import { boardOf } from '../../core/teams';
import { useUi } from '../context';

/** The scoreboard of a match or a class. */
export function Board({ game }: { game: AnyGame }): JSX.Element | null {
  const { t, frame } = useUi();
  if (game.mode !== 'match' && game.mode !== 'class') return null;
  const { scores, turn } = boardOf(game);
  return (
    <ul class="board" aria-label={t.scores}>
      {scores.map((points, side) => (
        <li key={side} aria-current={(frame.screen === 'play' && side === turn) || undefined}>
          {sideName(t, game, side)} <b>{points}</b>
        </li>
      ))}
    </ul>
  );
}
