import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deleteList, keepList, saveList } from '../../app/list-edits';
import { loadLists } from '../../app/storage/lists';
import { listStart } from '../../modes';
import type { OwnList } from '../../modes/shared/own-list';
import { MODE_UIS } from '../../modes/ui';
import { useUi } from '../context';
import { useLoaded } from '../kit/async';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { IconButton } from '../kit/Icon';
import { useDrop } from './drop';
import { ListEditor } from './ListEditor';
import { useReader } from './reader';
import { exportList, ShareDialog } from './ShareDialog';

const MODE_BUTTONS = Object.values(MODE_UIS).flatMap(({ lists }) => lists ?? []);

type Open =
  | { type: 'edit'; list?: OwnList; file?: File }
  | { type: 'share'; list: OwnList }
  | { type: 'mode'; Dialog: (typeof MODE_BUTTONS)[number]['Dialog'] };

export function ListsDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi();
  const { saves } = app.world;
  const [open, setOpen] = useState<Open>();
  const [deleted, setDeleted] = useState<{ name: string; undo: () => Promise<boolean> }>();
  const lists = useLoaded(() => loadLists(saves), [state.reads]);
  const reader = useReader();
  useDrop((file) => open ?? setOpen({ type: 'edit', file }));
  if (!lists) return null;

  const close = (): void => setOpen(undefined);
  const save = async (list: OwnList, base?: OwnList): Promise<void> => {
    // Safari and others may clear a site's storage unless they are asked not to.
    navigator.storage?.persist?.().catch(() => {});
    if (await saveList(app, list, base)) close();
  };
  const remove = async (list: OwnList): Promise<void> => {
    const undo = await deleteList(app, list.id);
    setDeleted(undo && { name: list.name, undo });
  };
  const actions = (
    <>
      {MODE_BUTTONS.map(({ name, Dialog }) => (
        <Button key={name(t)} onClick={() => setOpen({ type: 'mode', Dialog })}>
          {name(t)}
        </Button>
      ))}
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
          <Button kind="small" first onClick={() => deleted.undo().then(() => setDeleted(undefined))}>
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
          <Button kind="small main" onClick={() => dispatch({ type: 'open', start: listStart(list.id) })}>
            {t.play}
          </Button>
          {list.visiting ? (
            <Button kind="small" onClick={() => keepList(app, list.id)}>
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
      {open?.type === 'edit' && (
        <ListEditor list={open.list} file={open.file} reader={reader} onSave={save} onClose={close} />
      )}
      {open?.type === 'share' && <ShareDialog list={open.list} onClose={close} />}
      {open?.type === 'mode' && <open.Dialog lists={lists} onClose={close} />}
    </Dialog>
  );
}
