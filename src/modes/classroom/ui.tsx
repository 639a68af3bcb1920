import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../app/state';
import { useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { toggleFullScreen } from '../../ui/kit/full-screen';
import { IconButton } from '../../ui/kit/Icon';
import { Tool } from '../../ui/kit/Tool';
import type { ModeUi } from '../shared/mode-ui';
import type { LessonGame } from './mode';

const UNDO: Action = { type: 'own-move', move: { type: 'undo' } };
const ClassroomDialog = lazy(async () => (await import('./dialog')).ClassroomDialog);
const LessonDialog = lazy(async () => (await import('./dialog')).LessonDialog);

/** The bell may ring in the middle of a word. */
function Corner({ game }: { game: LessonGame }): JSX.Element {
  const { t, frame } = useUi();
  const [ending, setEnding] = useState(false);
  return (
    <>
      {document.fullscreenEnabled && (
        <IconButton icon="screen" label={t.fullScreen} onClick={() => toggleFullScreen()} />
      )}
      {frame.screen === 'play' && <IconButton icon="bell" label={t.endLesson} onClick={() => setEnding(true)} />}
      {ending && <LessonDialog game={game} onClose={() => setEnding(false)} />}
    </>
  );
}

function Tools({ game }: { game: LessonGame }): JSX.Element {
  return <Tool icon="undo" label={useUi().t.undo} dim={game.round.moves.length === 0} does={UNDO} />;
}

/** A lesson ends with its list, unless the teacher wants it again. */
function Actions({ game }: { game: LessonGame }): JSX.Element {
  const { t, dispatch } = useUi();
  const [ending, setEnding] = useState(false);
  const main = { kind: 'main', first: true };
  return (
    <>
      <Button onClick={() => dispatch(UNDO)}>{t.undo}</Button>
      <Button {...(game.last && main)} onClick={() => setEnding(true)}>
        {t.endLesson}
      </Button>
      <Button {...(!game.last && main)} onClick={() => dispatch({ type: 'next' })}>
        {game.last ? t.again : t.next}
      </Button>
      {ending && <LessonDialog game={game} onClose={() => setEnding(false)} />}
    </>
  );
}

export const classroomUi: ModeUi<LessonGame> = {
  menu: { icon: 'board', name: (t) => t.classroom, Dialog: ClassroomDialog },
  waiting: (_, t) => t.lessonWaiting,
  lists: { name: (t) => t.classroom, Dialog: ClassroomDialog },
  Corner,
  Tools,
  Actions,
};
