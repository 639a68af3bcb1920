import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenCategory } from '../app/modes/deal';
import { categoryName } from '../app/present/wording';
import type { OwnList } from '../app/storage/lists';
import { categoriesOf } from '../content/words';
import { type ClassGame, missedBy, TEAMS } from '../core/teams';
import type { PictureName } from '../pictures';
import { useUi } from './context';
import { Board } from './kit/Board';
import { Button } from './kit/Button';
import { Dialog } from './kit/Dialog';
import { Count, Select } from './kit/fields';
import { toggleFullScreen } from './kit/full-screen';
import { PictureChoice } from './kit/PictureChoice';

const PACK = 'pack:';

/** Sets up a lesson. It shows the names of lists, never their words. */
export function ClassroomDialog({ lists, onClose }: { lists: OwnList[]; onClose: () => void }): JSX.Element {
  const { state, t, dispatch, set } = useUi();
  const [source, setSource] = useState(lists[0]?.id ?? PACK + chosenCategory(state));
  const [teams, setTeams] = useState<number>(TEAMS.min);
  const [picture, setPicture] = useState<PictureName>(
    state.settings.picture === 'gallows' ? 'balloons' : state.settings.picture,
  );
  const packs = [...new Set(['all', chosenCategory(state), ...categoriesOf(state.pack)])];
  const sources = [
    ...lists.map(({ id, name }): [string, string] => [id, name]),
    ...packs.map((name): [string, string] => [PACK + name, categoryName(t, name)]),
  ];

  const start = (anew: boolean): void => {
    const pack = source.startsWith(PACK);
    if (anew && pack) set({ category: source.slice(PACK.length) });
    toggleFullScreen(true);
    void dispatch({
      type: 'open',
      start: anew ? { mode: 'class', list: pack ? undefined : source, teams, picture } : { mode: 'class' },
    });
  };
  const actions = (
    <>
      {state.games.class && <Button onClick={() => start(false)}>{t.continue}</Button>}
      <Button kind="main" onClick={() => start(true)}>
        {t.start}
      </Button>
    </>
  );
  return (
    <Dialog title={t.classroom} onClose={onClose} actions={actions}>
      <p class="hint">{t.classHint}</p>
      <div>
        <Select label={t.words} value={source} options={sources} onChange={setSource} />
        <Count label={t.teams} {...TEAMS} value={teams} onChange={setTeams} />
      </div>
      <PictureChoice value={picture} onChange={setPicture} />
    </Dialog>
  );
}

/** The end of a lesson: the scores, and the words that the class missed. */
export function LessonDialog({ game, onClose }: { game: ClassGame; onClose: () => void }): JSX.Element {
  const { t, dispatch } = useUi();
  const missed = missedBy(game);
  const end = (): void => {
    toggleFullScreen(false);
    void dispatch({ type: 'put', slot: 'class' });
  };
  return (
    <Dialog
      title={t.missedWords}
      onClose={onClose}
      wide
      actions={
        <Button kind="main" onClick={end}>
          {t.endLesson}
        </Button>
      }
    >
      {missed.length === 0 && <p>{t.noneMissed}</p>}
      <ul class="missed-words" lang={game.round.alphabet.language}>
        {missed.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      <Board game={game} />
    </Dialog>
  );
}
