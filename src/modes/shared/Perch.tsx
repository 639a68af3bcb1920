import './twists.css';
import type { JSX } from 'preact';
import type { Game } from '../../core/game';
import type { Look } from '../../twists/twist';
import { useUi } from '../../ui/context';
import { Shapes } from '../../ui/kit/Shapes';
import { PLAIN_CROW } from './art/crow';

/** The crow, on the row of keys that it bars. It makes way for a whole word. */
export function Perch({ game }: { game: Game }): JSX.Element | null {
  const { state, frame } = useUi();
  const { perchRow } = frame.own as Look;
  if (state.draft || perchRow === undefined) return null;
  const across = 0.2 + ((game.round.moves.length * 0.37) % 0.6);
  return (
    <div class="perch" style={{ '--row': perchRow, '--along': across }}>
      <Shapes shapes={PLAIN_CROW} viewBox="53 -6 29 20" />
    </div>
  );
}
