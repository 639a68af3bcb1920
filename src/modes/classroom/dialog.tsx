import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { categoryName } from '../../content/messages';
import { categoriesOf } from '../../content/words';
import type { PictureName } from '../../pictures';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { Board } from '../../ui/kit/Board';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import { Count, Select } from '../../ui/kit/fields';
import { toggleFullScreen } from '../../ui/kit/full-screen';
import { PictureChoice } from '../../ui/kit/PictureChoice';
import type { OwnList } from '../shared/own-list';
import { chosenWords } from '../shared/words';
import type { LessonGame } from './mode';
import { type ClassGame, missedBy, TEAMS } from './rules';

const PACK = 'pack:';

/** Sets up a lesson. It shows the names of lists, never their words. */
export function ClassroomDialog({ lists, onClose }: { lists: OwnList[]; onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const waiting = state.games.class as LessonGame | undefined;
  const chosen = chosenWords(state);
  const [source, setSource] = useState(waiting?.list ?? lists[0]?.id ?? PACK + chosen.category);
  const [teams, setTeams] = useState<number>(waiting?.scores.length ?? TEAMS.min);
  const [picture, setPicture] = useState<PictureName>(
    waiting?.picture ?? (state.settings.picture === 'gallows' ? 'balloons' : state.settings.picture),
  );
  const [question, ask] = useAsk();
  const packs = [...new Set(['all', chosen.category, ...categoriesOf(state.pack)])];
  const sources = [
    ...lists.map(({ id, name }): [string, string] => [id, name]),
    ...packs.map((name): [string, string] => [PACK + name, categoryName(t, name)]),
  ];

  const start = (anew: boolean): void => {
    const category = source.slice(PACK.length);
    const language = category === chosen.category ? chosen.language : state.settings.language;
    const words = source.startsWith(PACK) ? { words: { language, category } } : { list: source };
    toggleFullScreen(true);
    void dispatch({
      type: 'open',
      start: anew ? { mode: 'class', ...words, teams, picture } : { mode: 'class' },
    });
  };
  const startAnew = { title: t.newLessonQuestion, text: t.newLessonWarning, yes: t.start, onYes: () => start(true) };
  const actions = (
    <>
      <Button kind={waiting ? '' : 'main'} onClick={() => (waiting ? ask(startAnew) : start(true))}>
        {t.start}
      </Button>
      {waiting && (
        <Button kind="main" onClick={() => start(false)}>
          {t.continue}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t.classroom} onClose={onClose} actions={actions}>
      {waiting && <Board game={waiting} />}
      <p class="hint">{t.classHint}</p>
      <div>
        <Select label={t.words} value={source} options={sources} onChange={setSource} />
        <Count label={t.teams} {...TEAMS} value={teams} onChange={setTeams} />
      </div>
      <PictureChoice value={picture} onChange={setPicture} />
      {question}
    </Dialog>
  );
}

/** The end of a lesson: the scores, and the words that the class missed. */
export function LessonDialog({ game, onClose }: { game: ClassGame; onClose: () => void }): JSX.Element {
  const { t, dispatch } = useUi();
  const missed = missedBy(game);
  const end = (): void => {
    toggleFullScreen(false);
    void dispatch({ type: 'end' });
  };
  return (
    <Dialog
      title={t.missedWords}
      onClose={onClose}
      kind="wide"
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
