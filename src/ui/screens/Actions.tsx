import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyGame } from '../../app/contract';
import { modeOf } from '../../app/loader';
import { useUi } from '../context';
import { InitialsDialog } from '../dialogs';
import { Button } from '../kit/Button';

/** Menu, or after a loss that leaves a place in a top ten, the way to sign it. The top line leads to the menu too. */
export function MenuOrSign({ game, main }: { game: AnyGame; main?: boolean }): JSX.Element {
  const { state, frame, t, dispatch } = useUi();
  const [signing, setSigning] = useState(false);
  const id = frame.round?.view.outcome === 'lost' ? modeOf(state, game).ranking?.row(game)?.id : undefined;
  const unsigned = id !== undefined && state.scores[id]?.initials === '';
  return (
    <>
      <Button
        kind={main ? 'main' : ''}
        takesFocus={main}
        onClick={() => (unsigned ? setSigning(true) : dispatch({ type: 'menu' }))}
      >
        {unsigned ? t.enterInitials : t.menu}
      </Button>
      {signing && id && <InitialsDialog alphabet={game.round.alphabet} id={id} onClose={() => setSigning(false)} />}
    </>
  );
}

/** Deals the next word. With `again`, that begins something anew. */
export function Next({ again }: { again?: boolean }): JSX.Element {
  const { t, dispatch } = useUi();
  return (
    <Button kind="main" takesFocus onClick={() => dispatch({ type: 'next' })}>
      {again ? t.again : t.next}
    </Button>
  );
}

export function ResultActions({ game, again }: { game: AnyGame; again?: boolean }): JSX.Element {
  return (
    <>
      <MenuOrSign game={game} />
      <Next again={again} />
    </>
  );
}
