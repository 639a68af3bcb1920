import '../styles/lists.css';
import '../styles/editor.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { deleteList, emptyOld, erase, loadBin, undoDelete } from '../../app/bin';
import { loadHandIns } from '../../app/hand-ins';
import { keepList } from '../../app/list-edits';
import { loadLists } from '../../app/storage/lists';
import { loadEdits, NEW_LIST, type UnsavedEdit } from '../../app/storage/unsaved-edits';
import { gather } from '../../core/class-results';
import { listStart } from '../../modes';
import type { OwnList } from '../../modes/shared/own-list';
import { MODE_UIS } from '../../modes/ui';
import { useUi } from '../context';
import { ResultsDialog } from '../homework/ResultsDialog';
import { useAsk } from '../kit/ask';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { IconButton } from '../kit/Icon';
import { Tool } from '../kit/Tool';
import { useDrop } from './drop';
import { ListEditor } from './ListEditor';
import { useReader } from './reader';
import { exportList, ShareDialog } from './ShareDialog';

const MODE_BUTTONS = Object.values(MODE_UIS).flatMap(({ lists }) => lists ?? []);

type Open =
  | { type: 'edit'; list?: OwnList; waiting?: UnsavedEdit; file?: File }
  | { type: 'results'; list?: string }
  | { type: 'share'; list: OwnList }
  | { type: 'mode'; Dialog: (typeof MODE_BUTTONS)[number]['Dialog'] };

export function ListsDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const { saves } = app.world;
  const [open, setOpen] = useState<Open>();
  const [changes, setChanges] = useState(0);
  const [question, ask] = useAsk();
  useEffect(() => void emptyOld(app), [app]);
  const reader = useReader();
  const loaded = useLoaded(
    () => Promise.all([loadLists(saves), loadEdits(saves), loadBin(saves), loadHandIns(saves)]),
    [state.reads, changes],
  );
  const edit = async (list?: OwnList, file?: File): Promise<void> =>
    setOpen({ type: 'edit', list, file, waiting: (await loadEdits(saves)).get(list?.id ?? NEW_LIST) });
  useDrop((file) => open ?? edit(undefined, file));
  if (!loaded) return null;

  const [lists, edits, bin, handIns] = loaded;
  const handedIn = new Map(gather(handIns, lists).map(({ id, results }) => [id, results.length]));
  const close = (): void => {
    setOpen(undefined);
    setChanges((count) => count + 1);
  };
  const askToErase = (name: string, onYes: () => void): void =>
    ask({ title: t.eraseList, text: t.eraseWarning(name), yes: t.delete, onYes });
  // A full storage may have no room even for the bin, and deleting is how room is made.
  const remove = async ({ id, name }: OwnList): Promise<void> => {
    if (!(await deleteList(app, id)) && app.state.fault?.type === 'notSaved')
      askToErase(name, () => deleteList(app, id, true));
  };
  const deleted = bin.filter(({ id }) => !lists.some((list) => list.id === id));
  const latest = Math.max(...deleted.map(({ deletedAt }) => deletedAt));
  const rows = [...lists, ...deleted].sort((a, b) => b.at - a.at);
  const actions = (
    <>
      {MODE_BUTTONS.map(({ name, Dialog }) => (
        <Button key={name(t)} onClick={() => setOpen({ type: 'mode', Dialog })}>
          {name(t)}
        </Button>
      ))}
      <Button onClick={() => setOpen({ type: 'results' })}>{t.results}</Button>
      <Button kind="main" caption={edits.has(NEW_LIST) ? t.draftWaiting : undefined} onClick={() => edit()}>
        {t.newList}
      </Button>
    </>
  );
  return (
    <Dialog title={t.myLists} kind="wide" onClose={onClose} actions={actions}>
      {rows.length === 0 && <p class="hint">{t.noLists}</p>}
      {rows.map((list) =>
        'deletedAt' in list ? (
          <div key={`deleted ${list.id}`} class="field deleted" role="status">
            <span>{t.deleted(list.name)}</span>
            <Button kind="small" first={list.deletedAt === latest || undefined} onClick={() => undoDelete(app, list)}>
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
                {[t.wordCount(list.entries.length), list.visiting && t.fromLink, edits.has(list.id) && t.unsavedEdit]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </h3>
            {handedIn.has(list.id) && (
              <p>
                <button type="button" class="link" onClick={() => setOpen({ type: 'results', list: list.id })}>
                  {t.resultCount(handedIn.get(list.id) ?? 0)}
                </button>
              </p>
            )}
            <Button kind="small main" onClick={() => dispatch({ type: 'open', start: listStart(list.id, list.spell) })}>
              {list.spell ? t.spell : t.play}
            </Button>
            {!list.visiting && (
              <Button kind="small" onClick={() => dispatch({ type: 'open', start: listStart(list.id, !list.spell) })}>
                {list.spell ? t.guess : t.spell}
              </Button>
            )}
            {list.visiting ? (
              <Button kind="small" onClick={() => keepList(app, list.id)}>
                {t.keepList}
              </Button>
            ) : (
              <div class="list-tools">
                <Tool icon="share" label={t.share} does={() => setOpen({ type: 'share', list })} />
                <Tool icon="solve" label={t.edit} does={() => edit(list)} />
                <Tool icon="install" label={t.export} does={() => exportList(list)} />
              </div>
            )}
            <Tool icon="bin" label={t.delete} does={() => remove(list)} />
          </section>
        ),
      )}
      {open?.type === 'edit' && (
        <ListEditor list={open.list} waiting={open.waiting} file={open.file} reader={reader} onClose={close} />
      )}
      {open?.type === 'results' && <ResultsDialog list={open.list} onClose={close} />}
      {open?.type === 'share' && <ShareDialog list={open.list} onClose={close} />}
      {open?.type === 'mode' && <open.Dialog onClose={close} />}
      {question}
    </Dialog>
  );
}
