import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deleteList, keepList, storeList } from '../../app/list-changes';
import { loadLists, type OwnList } from '../../app/storage/lists';
import { ClassroomDialog } from '../Classroom';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { IconButton } from '../kit/Icon';
import { useDrop } from './drop';
import { ListEditor } from './ListEditor';
import { exportList, ShareDialog } from './ShareDialog';

type Open = { type: 'edit'; list?: OwnList; file?: File } | { type: 'share'; list: OwnList } | { type: 'class' };

export function ListsDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, t, dispatch } = useUi();
  const { saves } = app.world;
  const [changes, setChanges] = useState(0);
  const [open, setOpen] = useState<Open>();
  const [deleted, setDeleted] = useState<{ name: string; undo: () => Promise<void> }>();
  const lists = useLoaded(() => loadLists(saves), [changes]);
  useDrop((file) => open ?? setOpen({ type: 'edit', file }));
  if (!lists) return null;

  const close = (): void => setOpen(undefined);
  const change = async (work: Promise<unknown>): Promise<void> => {
    setDeleted(undefined);
    await work;
    setChanges((count) => count + 1);
    close();
  };
  const save = (list: OwnList): Promise<void> => {
    // Safari and others may clear a site's storage unless they are asked not to.
    navigator.storage?.persist?.().catch(() => {});
    return change(storeList(app, list));
  };
  const remove = (list: OwnList): Promise<void> =>
    change(deleteList(app, list).then((undo) => setDeleted({ name: list.name, undo })));
  const actions = (
    <>
      <Button onClick={() => setOpen({ type: 'class' })}>{t.classroom}</Button>
      <Button kind="main" onClick={() => setOpen({ type: 'edit' })}>
        {t.newList}
      </Button>
    </>
  );
  return (
    <Dialog title={t.myLists} onClose={onClose} actions={actions}>
      {deleted && (
        <div class="field" role="status">
          {t.deleted(deleted.name)}
          <Button kind="small" first onClick={() => change(deleted.undo())}>
            {t.undo}
          </Button>
        </div>
      )}
      {lists.length === 0 && <p class="hint">{t.noLists}</p>}
      {lists.map((list) => (
        <section key={list.id} class="own-list" aria-label={list.name}>
          <h3>
            <bdi>{list.name}</bdi>{' '}
            <small>
              {t.wordCount(list.entries.length)}
              {list.visiting && ` · ${t.fromLink}`}
            </small>
          </h3>
          <Button kind="small main" onClick={() => dispatch({ type: 'open', start: { mode: 'list', list: list.id } })}>
            {t.play}
          </Button>
          {list.visiting ? (
            <Button kind="small" onClick={() => change(keepList(app, list.id))}>
              {t.keepList}
            </Button>
          ) : (
            <>
              <IconButton icon="share" label={t.share} onClick={() => setOpen({ type: 'share', list })} />
              <IconButton icon="solve" label={t.edit} onClick={() => setOpen({ type: 'edit', list })} />
              <IconButton icon="install" label={t.export} onClick={() => exportList(list)} />
            </>
          )}
          <IconButton icon="bin" label={t.delete} onClick={() => remove(list)} />
        </section>
      ))}
      {open?.type === 'edit' && <ListEditor list={open.list} file={open.file} onSave={save} onClose={close} />}
      {open?.type === 'share' && <ShareDialog list={open.list} onClose={close} />}
      {open?.type === 'class' && <ClassroomDialog lists={lists} onClose={close} />}
    </Dialog>
  );
}
