import './review.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contextOf } from '../../app/world';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import { PromptButton, useVoice } from '../../ui/kit/Speak';
import type { PageParts } from '../../ui/parts';
import { Next, ToMenu } from '../../ui/screens/Actions';
import { Correction } from '../shared/Correction';
import { dayOf } from '../shared/days';
import { HoldEnter } from '../shared/HoldEnter';
import { batchesIn, dueBy } from './agenda';
import type { ReviewMessages } from './messages/en';
import { endsSitting, milestoneOf, promptOf, type ReviewGame } from './mode';
import { Progress } from './Progress';

type Props = { game: ReviewGame };

function Milestone({ game }: Props): JSX.Element {
  return (
    <p class="milestone" dir="auto">
      {milestoneOf(game, useUi().t)}
    </p>
  );
}

function Prompt({ game }: Props): JSX.Element | null {
  const { t } = useUi<ReviewMessages>();
  return game.round.rules.oneShot ? <p class="recall">{promptOf(game, t)}</p> : null;
}

/** A word of a spelling list has no clue but its sound. */
function BesideClue({ game: { round, clue } }: Props): JSX.Element | null {
  const { t } = useUi();
  const speak = useVoice(round.alphabet.language);
  return speak && !clue ? <PromptButton icon="ear" label={t.hearWord} onClick={() => speak(round.word)} /> : null;
}

function Summary({ game }: Props): JSX.Element {
  const last = game.round.moves.at(-1);
  return last?.type === 'solve' && !isWon(game) ? (
    <>
      <HoldEnter />
      <Correction round={game.round} typed={last.text} />
    </>
  ) : (
    <Milestone game={game} />
  );
}

function Actions({ game }: Props): JSX.Element {
  const { app, state, t } = useUi<ReviewMessages>();
  const [ended, setEnded] = useState(false);
  if (!endsSitting(game, contextOf(state, app.world))) return <Next />;
  return (
    <>
      <Button kind="main" takesFocus onClick={() => setEnded(true)}>
        {t.finishSitting}
      </Button>
      {ended && <Ending game={game} onClose={() => setEnded(false)} />}
    </>
  );
}

function Ending({ game, onClose }: Props & { onClose(): void }): JSX.Element {
  const { app, state, t, dispatch } = useUi<ReviewMessages>();
  const today = dayOf(app.world.date());
  const due = dueBy(state, today);
  const next = Math.min(...batchesIn(state).map(({ day }) => day));
  const when = (): string =>
    new Intl.RelativeTimeFormat(state.settings.locale, { numeric: 'auto' }).format(next - today, 'day');
  const actions = (
    <>
      {due > 0 && <Button onClick={() => dispatch({ type: 'open', start: { mode: 'review' } })}>{t.moreWords}</Button>}
      <ToMenu />
    </>
  );
  return (
    <Dialog title={t.review} onClose={onClose} actions={actions}>
      <div class="sitting-end">
        <h3>{t.rightOf(game.sitting.won + Number(isWon(game)), game.sitting.nth)}</h3>
        <p class="hint">{due > 0 ? t.othersCanWait : Number.isFinite(next) && t.nextDue(when())}</p>
      </div>
      <Progress />
    </Dialog>
  );
}

export const page: PageParts<ReviewGame> = {
  AboveClue: Milestone,
  BesideClue,
  UnderClue: Prompt,
  Summary,
  Actions,
  InScores: () => <Progress heading />,
};
