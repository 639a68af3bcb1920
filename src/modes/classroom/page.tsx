import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../app/state';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { toggleFullScreen } from '../../ui/kit/full-screen';
import { IconButton } from '../../ui/kit/Icon';
import { Tool } from '../../ui/kit/Tool';
import type { PageParts } from '../../ui/parts';
import { useWakeLock } from './awake';
import { ClassroomDialog, LessonDialog, TeamBoard } from './dialog';
import type { ClassroomMessages } from './messages/en';
import type { LessonGame } from './mode';

const UNDO: Action = { type: 'own-move', move: { type: 'undo' } };
const ICONS = {
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  bell: 'M5 17q2-1.5 2-7a5 5 0 0 1 10 0q0 5.5 2 7zM10.5 20.5h3',
} as const;

/** The bell may ring in the middle of a word. */
function Corner({ game }: { game: LessonGame }): JSX.Element {
  const { t, frame } = useUi<ClassroomMessages>();
  const [ending, setEnding] = useState(false);
  useWakeLock();
  return (
    <>
      {document.fullscreenEnabled && (
        <IconButton icon={ICONS.fullScreen} label={t.fullScreen} onClick={() => toggleFullScreen()} />
      )}
      {frame.screen === 'play' && <IconButton icon={ICONS.bell} label={t.endLesson} onClick={() => setEnding(true)} />}
      {ending && <LessonDialog game={game} onClose={() => setEnding(false)} />}
    </>
  );
}

function Tools({ game }: { game: LessonGame }): JSX.Element {
  return <Tool icon="undo" label={useUi<ClassroomMessages>().t.undo} dim={game.round.moves.length === 0} does={UNDO} />;
}

/** A lesson ends with its list, unless the teacher wants it again. */
function Actions({ game }: { game: LessonGame }): JSX.Element {
  const { t, dispatch } = useUi<ClassroomMessages>();
  const [ending, setEnding] = useState(false);
  const last = game.fromList && game.fromList.nth === game.fromList.of;
  const main = { kind: 'main', takesFocus: true };
  return (
    <>
      <Button onClick={() => dispatch(UNDO)}>{t.undo}</Button>
      <Button {...(last && main)} onClick={() => setEnding(true)}>
        {t.endLesson}
      </Button>
      <Button {...(!last && main)} onClick={() => dispatch({ type: 'next' })}>
        {last ? t.again : t.next}
      </Button>
      {ending && <LessonDialog game={game} onClose={() => setEnding(false)} />}
    </>
  );
}

export const page: PageParts<LessonGame, ClassroomMessages> = {
  Dialog: ClassroomDialog,
  waiting: (_, t) => t.lessonWaiting,
  UnderClue: TeamBoard,
  Summary: TeamBoard,
  Corner,
  Tools,
  Actions,
};
