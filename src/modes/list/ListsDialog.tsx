import './lists.css';
import './editor/editor.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepList } from '../../app/list-edits';
import { guardedLists } from '../../app/others';
import type { OwnList } from '../../app/own-list';
import { loadLists } from '../../app/storage/lists';
import { dateName } from '../../homework/assignments';
import { BackupReminder } from '../../homework/BackupReminder';
import { SendResult } from '../../homework/HandInDialog';
import type { Receipt } from '../../homework/hand-ins';
import type { HandIn } from '../../homework/marks';
import type { HomeworkMessages } from '../../homework/messages/en';
import { ResultsDialog } from '../../homework/ResultsDialog';
import { loadGradebook } from '../../homework/register';
import { exportList, ShareDialog } from '../../homework/ShareDialog';
import { useUi } from '../../ui/context';
import { useAsk } from '../../ui/kit/ask';
import { useLoaded } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import { Dialog } from '../../ui/kit/Dialog';
import { WordDrawing } from '../../ui/kit/Drawing';
import { IconButton } from '../../ui/kit/Icon';
import { Tool } from '../../ui/kit/Tool';
import { deleteList, emptyOld, erase, loadBin, undoDelete } from './bin';
import { useDrop } from './editor/drop';
import { ListEditor } from './editor/ListEditor';
import { useReader } from './editor/reader';
import { loadEdits, NEW_LIST, type WaitingEdit } from './editor/unsaved-edits';
import type { ListMessages } from './messages/en';

type Open =
  | { type: 'edit'; list?: OwnList; waiting?: WaitingEdit; file?: File }
  | { type: 'results'; list?: string }
  | { type: 'share'; list: OwnList };

/** My lists, or what a result link has brought: the class's results, or a pupil's own back to him. */
export function ListsDialog({ about, onClose }: { about?: unknown; onClose(): void }): JSX.Element {
  if (Object(about).tryId) return <SendResult result={about as HandIn} opened onClose={onClose} />;
  return about ? <ResultsDialog arrived={about as Receipt} onClose={onClose} /> : <Lists onClose={onClose} />;
}

function FirstSteps(): JSX.Element {
  const { t } = useUi<ListMessages>();
  return (
    <>
      {Object.entries({ '✏': t.noLists, '🎒': t.thenShare }).map(([emoji, line]) => (
        <p key={emoji} class="pictured">
          <WordDrawing emoji={emoji} />
          {line}
        </p>
      ))}
    </>
  );
}

function Lists({ onClose }: { onClose(): void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi<HomeworkMessages & ListMessages>();
  const { saves } = app.world;
  const [open, setOpen] = useState<Open>();
  const [changes, setChanges] = useState(0);
  const [question, ask] = useAsk();
  useEffect(() => void emptyOld(app), [app]);
  const reader = useReader();
  const loaded = useLoaded(
    () => Promise.all([loadLists(saves), loadEdits(saves), loadBin(saves), guardedLists(app.world, state.players)]),
    [state.reads, changes],
  );
  // A year of results takes a while to read, and the lists do not wait for it.
  const book = useLoaded(async () => (open ? undefined : loadGradebook(saves)), [state.reads, !open]);
  const edit = async (list?: OwnList, file?: File): Promise<void> =>
    setOpen({ type: 'edit', list, file, waiting: (await loadEdits(saves)).get(list?.id ?? NEW_LIST) });
  useDrop((file) => open ?? edit(undefined, file));
  if (!loaded) return null;

  const [lists, edits, bin, guarded] = loaded;
  const handedIn = new Map<string, number>();
  for (const { assignment, results } of book?.columns ?? [])
    handedIn.set(assignment.list, (handedIn.get(assignment.list) ?? 0) + results.length);
  const close = (): void => {
    setOpen(undefined);
    setChanges((count) => count + 1);
  };
  const play = (list: string, spell?: boolean): unknown =>
    dispatch({ type: 'open', start: { mode: 'list', list, spell } });
  const askToErase = (name: string, onYes: () => void): void =>
    ask({ title: t.eraseList, text: t.eraseWarning(name), yes: t.delete, onYes });
  // A full storage may have no room even for the bin, and deleting is how room is made.
  const remove = async ({ id, name }: OwnList): Promise<void> => {
    if (!(await deleteList(app, id)) && app.state.fault?.type === 'notSaved')
      askToErase(name, () => deleteList(app, id, true));
  };
  const askToRemove = (list: OwnList): unknown =>
    Object.values(state.games).some((game) => game.list === list.id && game.mode !== 'list')
      ? ask({ title: t.delete, text: t.lessonGoesToo(list.name), yes: t.delete, onYes: () => remove(list) })
      : remove(list);
  const deleted = bin.filter(({ id }) => !lists.some((list) => list.id === id));
  const latest = Math.max(...deleted.map(({ deletedAt }) => deletedAt));
  const rows = [...lists, ...deleted].sort((a, b) => b.at - a.at);
  const actions = (
    <>
      <Button onClick={() => setOpen({ type: 'results' })}>{t.results}</Button>
      <Button kind="main" caption={edits.has(NEW_LIST) ? t.draftWaiting : undefined} onClick={() => edit()}>
        {t.newList}
      </Button>
    </>
  );
  return (
    <Dialog title={t.myLists} kind={rows.length > 0 ? 'wide' : undefined} onClose={onClose} actions={actions}>
      {rows.length === 0 && (saves.memoryOnly ? <p class="hint">{t.faults.noAnswer}</p> : <FirstSteps />)}
      {rows.map((list) =>
        'deletedAt' in list ? (
          <div key={`deleted ${list.id}`} class="field deleted" role="status">
            <span>{t.deleted(list.name)}</span>
            <Button
              kind="small"
              takesFocus={list.deletedAt === latest || undefined}
              onClick={() => undoDelete(app, list)}
            >
              {t.undo}
            </Button>
            <IconButton
              icon="close"
              label={t.eraseList}
              onClick={() => askToErase(list.name, () => erase(app, [list]))}
            />
          </div>
        ) : (
          <section key={list.id} class="own-list" aria-label={list.name}>
            <h3>
              <bdi>{list.name}</bdi>{' '}
              <small>
                {[
                  t.wordCount(list.entries.length),
                  list.visiting && t.fromLink,
                  list.homework && dateName(list.homework.date, state.settings.locale),
                  edits.has(list.id) && t.unsavedEdit,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </h3>
            {Boolean(handedIn.get(list.id)) && (
              <p>
                <button type="button" class="link" onClick={() => setOpen({ type: 'results', list: list.id })}>
                  {t.resultCount(handedIn.get(list.id) ?? 0)}
                </button>
              </p>
            )}
            <Button kind="small main" onClick={() => play(list.id, list.spell)}>
              {list.spell ? t.spell : t.play}
            </Button>
            {!list.visiting && !guarded.has(list.id) && (
              <Button kind="small" onClick={() => play(list.id, !list.spell)}>
                {list.spell ? t.guess : t.spell}
              </Button>
            )}
            {guarded.has(list.id) ? (
              <small class="hint">{t.tryUnderWay}</small>
            ) : list.visiting ? (
              <Button kind="small" onClick={() => keepList(app, list.id)}>
                {t.keepList}
              </Button>
            ) : (
              <>
                <Button kind="small" caption={t.asHomework} onClick={() => setOpen({ type: 'share', list })}>
                  {t.share}
                </Button>
                <div class="list-tools">
                  <Tool icon="solve" label={t.edit} does={() => edit(list)} />
                  <Tool icon="install" label={t.export} does={() => exportList(app, list)} />
                </div>
              </>
            )}
            <Tool icon="bin" label={t.delete} does={() => askToRemove(list)} />
          </section>
        ),
      )}
      {!open && <BackupReminder />}
      {open?.type === 'edit' && (
        <ListEditor list={open.list} waiting={open.waiting} file={open.file} reader={reader} onClose={close} />
      )}
      {open?.type === 'results' && <ResultsDialog list={open.list} onClose={close} />}
      {open?.type === 'share' && <ShareDialog list={open.list} onClose={close} />}
      {question}
    </Dialog>
  );
}
