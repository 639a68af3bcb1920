import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyGame } from '../../app/games';
import { keepList } from '../../app/list-changes';
import { headline } from '../../app/present/wording';
import type { Messages } from '../../content/messages/en';
import { powerEarned } from '../../core/arcade';
import { rankedScore } from '../../core/high-scores';
import type { Score } from '../../core/score';
import { streakSoFar } from '../../core/streak';
import type { View } from '../../core/view';
import { useUi } from '../context';
import { DailyActions, DailyStanding } from '../Daily';
import { Coach, InitialsDialog, LessonDialog, MatchDialog } from '../dialogs';
import { Board } from '../kit/Board';
import { Button } from '../kit/Button';
import { Speak } from '../kit/Speak';

/** A meaning longer than this scrolls, so that the buttons stay on screen. */
const LONG_MEANING = 100;

export function OverPanel({ game, view }: { game: AnyGame; view: View }): JSX.Element {
  const { t, frame } = useUi();
  const { language } = game.round.alphabet;
  const meaning = game.mode === 'evil' ? t.evilFits(game.left) : game.meaning;
  const teams = game.mode === 'match' || game.mode === 'class';
  const line = standing(t, game, view);
  return (
    <div class="panel result">
      <h2 class={view.outcome}>{headline(t, game, frame)}</h2>
      <p class="meaning" tabIndex={meaning && meaning.length > LONG_MEANING ? 0 : undefined}>
        <b lang={language}>{view.pattern}</b>
        {meaning && (
          <>
            {' '}
            · <bdi>{meaning}</bdi>
          </>
        )}
        <Speak word={view.pattern} language={language} />
      </p>
      {view.score && !teams && game.mode !== 'arcade' && <Sum score={view.score} />}
      {line && <p>{line}</p>}
      {game.mode === 'daily' && <DailyStanding game={game} />}
      {teams ? (
        <Board game={game} />
      ) : (
        <div class="coach">
          <Coach game={game} />
        </div>
      )}
      <div class="actions">
        {game.mode === 'daily' ? <DailyActions game={game} view={view} /> : <Actions game={game} view={view} />}
      </div>
    </div>
  );
}

function standing(t: Messages, game: AnyGame, { outcome }: View): string | undefined {
  if (game.mode === 'arcade') {
    const power = powerEarned(game);
    return outcome === 'lost' ? t.runEnded(game.run.words, game.run.points) : power && t.earned[power];
  }
  if (game.mode !== 'play' && game.mode !== 'list') return undefined;
  const { wins, points } = streakSoFar(game);
  if (outcome === 'lost') return wins > 0 ? t.streakEnded(wins, points) : undefined;
  return wins > 1 ? t.streak(wins) : undefined;
}

/** The score as the sum that it is. */
function Sum({ score }: { score: Score }): JSX.Element {
  const { scoreParts: names } = useUi().t;
  return (
    <p class="sum">
      {names.letters} {score.letters} + {names.lives} {score.lives} + {names.combo} {score.combo}
      {score.help > 0 && ` − ${names.help} ${score.help}`} = <b>{score.total}</b>
    </p>
  );
}

function Actions({ game, view }: { game: AnyGame; view: View }): JSX.Element {
  const { app, state, t, dispatch } = useUi();
  const [open, setOpen] = useState<'initials' | 'match' | 'lesson'>();
  const close = (): void => setOpen(undefined);
  const lost = view.outcome === 'lost';
  const ranked = lost ? rankedScore(game)?.id : undefined;

  // Beside the way on there is room for one more button. The top line always has the way to the menu.
  const second = (): [string, () => void] => {
    if (ranked && state.scores[ranked]?.initials === '') return [t.enterInitials, () => setOpen('initials')];
    if (game.mode === 'list' && game.visiting) return [t.keepList, () => keepList(app, game.list)];
    if (game.mode === 'class') return [t.endLesson, () => setOpen('lesson')];
    return [t.menu, () => dispatch({ type: 'menu' })];
  };
  const [label, act] = second();
  // A lesson ends with its list, unless the teacher wants it again.
  const ending = game.mode === 'class' && game.last;
  const onward = game.last || game.mode === 'evil' || (game.mode === 'arcade' && lost) ? t.again : t.next;
  return (
    <>
      {game.mode === 'class' && <Button onClick={() => dispatch({ type: 'undo' })}>{t.undo}</Button>}
      <Button kind={ending ? 'main' : ''} first={ending || undefined} onClick={act}>
        {label}
      </Button>
      <Button
        kind={ending ? '' : 'main'}
        first={!ending || undefined}
        onClick={() => (game.mode === 'match' ? setOpen('match') : dispatch({ type: 'next' }))}
      >
        {game.mode === 'match' ? t.swap : onward}
      </Button>
      {open === 'initials' && ranked && <InitialsDialog alphabet={game.round.alphabet} id={ranked} onClose={close} />}
      {open === 'match' && <MatchDialog onClose={close} />}
      {open === 'lesson' && game.mode === 'class' && <LessonDialog game={game} onClose={close} />}
    </>
  );
}
