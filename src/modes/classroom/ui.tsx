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

function Corner(): JSX.Element | null {
  const { t } = useUi();
  return document.fullscreenEnabled ? (
    <IconButton icon="screen" label={t.fullScreen} onClick={() => toggleFullScreen()} />
  ) : null;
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
  lists: { name: (t) => t.classroom, Dialog: ClassroomDialog },
  Corner,
  Tools,
  Actions,
};
