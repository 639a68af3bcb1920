import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepList } from '../../app/list-edits';
import { guardedLists } from '../../app/others';
import { isOver } from '../../core/game';
import type { HomeworkMessages } from '../../homework/messages/en';
import { useUi } from '../../ui/context';
import { lazy, useLoaded } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { type PageParts, partsOf } from '../../ui/parts';
import { Next } from '../../ui/screens/Actions';
import { HoldEnter } from '../shared/HoldEnter';
import { Points } from '../shared/Points';
import { isDone, openLink } from './links';
import type { ListMessages } from './messages/en';
import { endsInSummary, isForMark, type ListGame, milestoneOf } from './mode';
import { Typing, WordPrompt } from './spelling';

const Correction = lazy(async () => (await import('../shared/Correction')).Correction);
const SummaryDialog = lazy(async () => (await import('./summary')).SummaryDialog);

/** How long the last word's ending is watched before the summary opens. */
const ENDING_MS = 2200;

function Milestone({ game }: { game: ListGame }): JSX.Element | null {
  const text = milestoneOf(game, useUi<ListMessages>().t);
  return text ? (
    <p class="milestone" dir="auto">
      {text}
    </p>
  ) : null;
}

/** A link opens straight into its first word, so a pupil learns there what is marked. */
function Briefing({ game }: { game: ListGame }): JSX.Element {
  const { t } = useUi<ListMessages>();
  const tells = game.spell && isForMark(game) && game.turn.listTry.marks.length === 0;
  return (
    <>
      <Milestone game={game} />
      {tells && <p class="milestone what-counts">{t.firstGoCounts}</p>}
    </>
  );
}

function BesideClue({ game }: { game: ListGame }): JSX.Element | null {
  return game.spell || game.speaks ? <WordPrompt game={game} /> : null;
}

function Summary({ game }: { game: ListGame }): JSX.Element {
  const { view } = useUi().frame.round ?? {};
  if (game.spell && view?.outcome === 'lost')
    return (
      <>
        <HoldEnter />
        <Correction round={game.round} typed={game.typed} />
      </>
    );
  return game.only ? <Points /> : <Milestone game={game} />;
}

function Actions({ game }: { game: ListGame }): JSX.Element {
  const { app, state, t, frame, dispatch } = useUi<ListMessages>();
  const [summary, setSummary] = useState<boolean>();
  const ends = endsInSummary(game);
  // A misspelt word is there to be studied, so its summary waits to be asked for.
  const opens = ends && summary === undefined && !(game.spell && frame.round?.view.outcome === 'lost');
  useEffect(() => {
    const timer = opens ? setTimeout(() => setSummary(true), ENDING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [opens]);
  // Keeping a list opens it to Edit, so that waits until nobody has words of it to come.
  const guarded = useLoaded(
    async () =>
      !game.visiting ||
      !partsOf(state, game.mode).Dialog ||
      Boolean(game.wordsToCome) ||
      (await guardedLists(app.world, state.players)).has(game.list),
    [game.visiting],
  );
  return (
    <>
      {guarded === false && <Button onClick={() => keepList(app, game.list)}>{t.keepList}</Button>}
      {game.only || ends ? (
        <Button kind="main" takesFocus onClick={() => (ends ? setSummary(true) : dispatch({ type: 'menu' }))}>
          {ends ? t.summary : t.menu}
        </Button>
      ) : (
        <Next />
      )}
      {ends && summary && <SummaryDialog game={game} onClose={() => setSummary(false)} />}
    </>
  );
}

/** A list that came in a link is in no menu of its own, so the menu leads back to it until it is handed in. */
function waiting(game: ListGame, t: HomeworkMessages & ListMessages): string | undefined {
  const { visiting, turn, only } = game;
  const played = isOver(game) && endsInSummary(game);
  if (!visiting || only || (played && (game.pupil || game.reported))) return undefined;
  return `${played ? t.handIn : `${turn.nth}/${turn.of}`} · ${turn.name || t.untitled}`;
}

export const page: PageParts<ListGame, HomeworkMessages & ListMessages> = {
  openLink,
  isDone,
  Typing,
  waiting,
  AboveClue: Briefing,
  BesideClue,
  Summary,
  Actions,
};
