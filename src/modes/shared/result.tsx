import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { InitialsDialog } from '../../ui/dialogs';
import { Button } from '../../ui/kit/Button';
import { type AnyGame, modeOf } from '..';
import { type StreakGame, streakSoFar } from './streak';

/** The score of a won round, as the sum that it is. */
export function Sum(): JSX.Element | null {
  const { t, frame } = useUi();
  const [score, names] = [frame.round?.view.score, t.scoreParts];
  if (!score) return null;
  return (
    <p class="sum">
      {names.letters} {score.letters} + {names.lives} {score.lives} + {names.combo} {score.combo}
      {score.help > 0 && ` − ${names.help} ${score.help}`} = <b>{score.total}</b>
    </p>
  );
}

export function StreakSummary({ game }: { game: StreakGame }): JSX.Element {
  const { t } = useUi();
  const { wins, points } = streakSoFar(game);
  return (
    <>
      <Sum />
      {isWon(game) ? wins > 1 && <p>{t.streak(wins)}</p> : wins > 0 && <p>{t.streakEnded(wins, points)}</p>}
    </>
  );
}

/** Menu, or after a loss that leaves a place in a top ten, the way to sign it. The top line leads to the menu too. */
export function MenuOrSign({ game }: { game: AnyGame }): JSX.Element {
  const { state, frame, t, dispatch } = useUi();
  const [signing, setSigning] = useState(false);
  const id = frame.round?.view.outcome === 'lost' ? modeOf(game).ranking?.row(game)?.id : undefined;
  const unsigned = id !== undefined && state.scores[id]?.initials === '';
  return (
    <>
      <Button onClick={() => (unsigned ? setSigning(true) : dispatch({ type: 'menu' }))}>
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
    <Button kind="main" first onClick={() => dispatch({ type: 'next' })}>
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
