import type { JSX } from 'preact';
import { PLAIN_CROW } from '../../pictures/crow';
import { useUi } from '../../ui/context';
import { Shapes } from '../../ui/kit/Shapes';
import { type JourneyGame, perchOf } from './rules';

/** The crow, on the row of keys that it bars. It makes way for a whole word. */
export function Perch({ game }: { game: JourneyGame }): JSX.Element | null {
  const perch = useUi().state.draft ? undefined : perchOf(game);
  if (!perch) return null;
  const across = 0.2 + ((game.round.moves.length * 0.37) % 0.6);
  return (
    <div class="perch" style={{ '--row': perch.row, '--along': across }}>
      <Shapes shapes={PLAIN_CROW} viewBox="53 -6 29 20" />
    </div>
  );
}
