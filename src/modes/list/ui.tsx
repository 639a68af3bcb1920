import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Progress } from '../../ui/screens/RoundText';
import type { ModeUi } from '../shared/mode-ui';
import { MenuOrSign, Next, Sum } from '../shared/result';
import { endsInSummary, type ListGame } from './mode';

const SummaryDialog = lazy(async () => (await import('./summary')).SummaryDialog);
const WordPrompt = lazy(async () => (await import('./spelling')).WordPrompt);
const Comparison = lazy(async () => (await import('./spelling')).Comparison);

/** How long the last word's ending is watched before the summary opens. */
const ENDING_MS = 2200;

function Prompt({ game }: { game: ListGame }): JSX.Element | null {
  return game.spell || game.speaks ? <WordPrompt game={game} /> : null;
}

function Summary({ game }: { game: ListGame }): JSX.Element {
  const { progress, view } = useUi().frame.round ?? {};
  return (
    <>
      {game.spell ? view?.outcome === 'lost' && <Comparison game={game} /> : <Sum />}
      {progress && <Progress text={progress} />}
    </>
  );
}

function Actions({ game }: { game: ListGame }): JSX.Element {
  const { app, t, frame, dispatch, fail } = useUi();
  const [summary, setSummary] = useState<boolean>();
  const ends = endsInSummary(game);
  // A misspelt word is there to be studied, so its summary waits to be asked for.
  const opens = ends && summary === undefined && !(game.spell && frame.round?.view.outcome === 'lost');
  useEffect(() => {
    const timer = opens ? setTimeout(() => setSummary(true), ENDING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [opens]);
  const keep = (): unknown => import('../../app/list-edits').then(({ keepList }) => keepList(app, game.list), fail);
  return (
    <>
      {game.visiting ? <Button onClick={keep}>{t.keepList}</Button> : !game.only && <MenuOrSign game={game} />}
      {game.only || ends ? (
        <Button kind="main" first onClick={() => (ends ? setSummary(true) : dispatch({ type: 'menu' }))}>
          {ends ? t.summary : t.menu}
        </Button>
      ) : (
        <Next />
      )}
      {ends && summary && <SummaryDialog game={game} onClose={() => setSummary(false)} />}
    </>
  );
}

export const listUi: ModeUi<ListGame> = { Prompt, Summary, Actions };
