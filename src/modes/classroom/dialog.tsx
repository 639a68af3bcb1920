import './lesson.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { categoriesIn, chosenWords } from '../../app/chosen-words';
import { saveNewList } from '../../app/list-edits';
import { guardedLists } from '../../app/others';
import type { OwnList } from '../../app/own-list';
import { findList, loadLists } from '../../app/storage/lists';
import { explain } from '../../content/clues';
import { isLanguage } from '../../content/languages';
import { categoryName } from '../../content/messages';
import { loadPack } from '../../content/packs';
import { inCategory } from '../../content/words';
import { tidy } from '../../core/alphabet';
import { NEW_SWITCHES } from '../../lists/options';
import type { PictureName } from '../../pictures/parts';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { useLoaded } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import { Count, Select } from '../../ui/kit/fields';
import { toggleFullScreen } from '../../ui/kit/full-screen';
import { ListMaker } from '../../ui/kit/ListMaker';
import { PictureChoice } from '../../ui/kit/PictureChoice';
import { Board } from '../shared/Board';
import type { ClassroomMessages } from './messages/en';
import { type LessonGame, teamName } from './mode';
import { type ClassGame, LONGEST_TEAM_NAME, leadersOf, missedBy, standingOf, TEAMS } from './rules';

const PACK = 'pack:';

export function TeamBoard({ game, lit }: { game: ClassGame; lit?: number[] }): JSX.Element {
  const { t } = useUi<ClassroomMessages>();
  const { scores, turn } = standingOf(game);
  return (
    <Board sides={scores.map((points, side) => ({ name: teamName(game, side, t), points }))} turn={turn} lit={lit} />
  );
}

/** Sets up a lesson. It shows the names of lists, never their words. */
export function ClassroomDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, state } = useUi();
  const lists = useLoaded(
    async () => {
      const [all, guarded] = await Promise.all([loadLists(app.world.saves), guardedLists(app.world, state.players)]);
      // A lesson would show a pupil the words of his homework.
      return all.filter(({ id, visiting }) => !visiting && !guarded.has(id));
    },
    [state.reads],
    onClose,
  );
  return lists ? <LessonForm lists={lists} onClose={onClose} /> : null;
}

function LessonForm({ lists, onClose }: { lists: OwnList[]; onClose: () => void }): JSX.Element {
  const { state, t, dispatch } = useUi<ClassroomMessages>();
  const waiting = state.games.class as LessonGame | undefined;
  const chosen = chosenWords(state);
  const [source, setSource] = useState(
    (lists.find(({ id }) => id === waiting?.list) ?? lists[0])?.id ?? PACK + chosen.category,
  );
  const [teams, setTeams] = useState<number>(waiting?.scores.length ?? TEAMS.min);
  const [picture, setPicture] = useState<PictureName>(
    waiting?.picture ?? (state.settings.picture === 'gallows' ? 'balloons' : state.settings.picture),
  );
  const [names, setNames] = useState(waiting?.names ?? []);
  const [question, ask] = useAsk();
  const packs = [...new Set(['all', chosen.category, ...categoriesIn(state)])];
  const sources = [
    ...lists.map(({ id, name }): [string, string] => [id, name]),
    ...packs.map((name): [string, string] => [PACK + name, categoryName(t, name)]),
  ];

  const numbers = Array.from({ length: teams }, (_, side) => side);
  const start = (anew: boolean): void => {
    const category = source.slice(PACK.length);
    const language = category === chosen.category ? chosen.language : state.settings.language;
    const words = source.startsWith(PACK) ? { words: { language, category } } : { list: source };
    toggleFullScreen(true);
    void dispatch({
      type: 'open',
      start: anew
        ? { mode: 'class', ...words, teams, picture, names: numbers.map((side) => tidy(names[side] ?? '')) }
        : { mode: 'class' },
    });
    if (!anew)
      void dispatch({
        type: 'own-move',
        move: { type: 'restyle', picture, names: Array.from(names, (name) => tidy(name ?? '')) },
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
      {waiting && <TeamBoard game={waiting} />}
      <p class="hint">
        {t.classHint}{' '}
        <button
          type="button"
          class="link to-lists"
          onClick={() => dispatch({ type: 'dialog', dialog: { mode: 'list' } })}
        >
          {t.homeworkIsIn}
        </button>
      </p>
      <div>
        <Select label={t.words} value={source} options={sources} onChange={setSource} />
        <Count label={t.teams} {...TEAMS} value={teams} onChange={setTeams} />
      </div>
      <div class="team-names">
        {numbers.map((side) => (
          <input
            key={side}
            type="text"
            dir="auto"
            aria-label={t.teamName(side + 1)}
            placeholder={t.team(side + 1)}
            value={names[side] ?? ''}
            maxLength={LONGEST_TEAM_NAME}
            autocomplete="off"
            onInput={({ currentTarget: { value } }) => setNames(Object.assign([...names], { [side]: value }))}
          />
        ))}
      </div>
      <PictureChoice value={picture} onChange={setPicture} />
      {question}
    </Dialog>
  );
}

/** The end of a lesson: the scores, and the words that the class missed. */
export function LessonDialog({ game, onClose }: { game: ClassGame; onClose: () => void }): JSX.Element {
  const { app, state, t, dispatch } = useUi<ClassroomMessages>();
  const [missed, leaders] = [missedBy(game), leadersOf(game)];
  const { locale, strict } = state.settings;
  const name = `${t.missedWords}, ${app.world.date().toLocaleDateString(locale)}`;
  const save = async (): Promise<boolean> => {
    const { language } = game.round.alphabet;
    const list = game.list ? await findList(app.world.saves, game.list) : undefined;
    const pack = !list && isLanguage(language) ? await loadPack(language) : undefined;
    const shipped = pack ? [...inCategory(pack, game.words?.category ?? 'all'), ...pack] : [];
    const entries = missed.map(async (word) => {
      const entry = shipped.find((other) => other.word === word);
      if (entry && isLanguage(language)) return { word, clue: (await explain(entry, language, locale)).clue };
      return list?.entries.find((other) => other.word === word) ?? { word };
    });
    return saveNewList(app, name, await Promise.all(entries), list ?? { ...NEW_SWITCHES, language, strict });
  };
  const end = (): void => {
    toggleFullScreen(false);
    void dispatch({ type: 'end' });
  };
  return (
    <Dialog
      title={t.endLesson}
      onClose={onClose}
      kind="wide"
      actions={
        <Button kind="main" onClick={end}>
          {t.endLesson}
        </Button>
      }
    >
      {leaders.length > 0 && (
        <p class="leaders">
          <span aria-hidden="true">★ </span>
          {t.mostPoints(leaders.map((side) => teamName(game, side, t)).join(', '))}
        </p>
      )}
      <TeamBoard game={game} lit={leaders} />
      <h3>{t.missedWords}</h3>
      {missed.length === 0 && <p>{t.noneMissed}</p>}
      <ul class="missed-words" lang={game.round.alphabet.language} translate={false}>
        {missed.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      {missed.length > 0 && <ListMaker label={t.listFromMissed} name={name} save={save} />}
    </Dialog>
  );
}
