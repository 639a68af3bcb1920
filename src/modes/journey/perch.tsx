import type { JSX } from 'preact';
import { useUi } from '../../ui/context';
import { Shapes } from '../../ui/kit/Shapes';
import { PLAIN_CROW } from './art/crow';
import type { RoundLook } from './look';
import type { JourneyGame } from './rules';

/** The crow, on the row of keys that it bars. It makes way for a whole word. */
export function Perch({ game }: { game: JourneyGame }): JSX.Element | null {
  const { state, frame } = useUi();
  const { perchRow } = frame.own as RoundLook;
  if (state.draft || perchRow === undefined) return null;
  const across = 0.2 + ((game.round.moves.length * 0.37) % 0.6);
  return (
    <div class="perch" style={{ '--row': perchRow, '--along': across }}>
      <Shapes shapes={PLAIN_CROW} viewBox="53 -6 29 20" />
    </div>
  );
}
