import { useEffect, useRef, useState } from 'preact/hooks';
import type { OwnList } from '../../../app/own-list';
import { useUi } from '../../../ui/context';
import { pauseFor, untouched } from './edit';
import { editKey, forgetTakenOver, NEW_LIST, ownEditKey, type UnsavedEdit, type WaitingEdit } from './unsaved-edits';

const MOST_UNDONE = 50;

/** Changes in a row with the same `step`, such as the typing in one cell, are undone together. */
export type ChangeEdit = (fields: Partial<UnsavedEdit>, step?: string) => void;

interface Editing {
  edit: UnsavedEdit;
  change: ChangeEdit;
  /** Absent when there is nothing to undo. */
  undo: (() => void) | undefined;
  /** Takes the edit out of the storage. */
  forget(): Promise<void>;
  /** Forgets the edit, and shows the list as it is saved. */
  discard(): Promise<unknown>;
  /** Resolves once the latest change has been offered to the storage. */
  stored(): Promise<void>;
  /** Whether the storage took the latest change. */
  kept: boolean;
}

/** The editor's contents. Each change is stored, so that closing it, a reload or an update loses nothing. */
export function useEdit(list: OwnList | undefined, waiting: WaitingEdit | undefined): Editing {
  const { app, state } = useUi();
  const { saves, newId } = app.world;
  const [key] = useState(() => editKey(list?.id ?? NEW_LIST, newId()));
  const [edit, setEdit] = useState(() => waiting?.edit ?? untouched(list));
  const [kept, setKept] = useState(true);
  const { current } = useRef({
    edit,
    earlier: [] as UnsavedEdit[],
    step: undefined as string | undefined,
    writes: 0,
    takenOver: waiting,
    /** What should be under this editor's key. */
    latest: undefined as UnsavedEdit | undefined,
    writing: Promise.resolve(),
    hurry: (): void => {},
  });

  const store = (next: UnsavedEdit | undefined): Promise<void> => {
    const turn = ++current.writes;
    current.latest = next;
    current.hurry();
    const paused = new Promise<void>((resolve) => {
      current.hurry = resolve;
      const pause = pauseFor(next?.rows ?? []);
      if (pause > 0) setTimeout(resolve, pause);
      else resolve();
    });
    // A long list is slow to write, so changes that were overtaken while they waited are skipped.
    current.writing = Promise.all([current.writing, paused]).then(async () => {
      if (turn !== current.writes) return;
      const landed = await saves.put(key, next && { ...next, stamp: newId() });
      setKept(landed);
      ownEditKey(key);
      if (!landed || !current.takenOver) return;
      await forgetTakenOver(saves, current.takenOver);
      current.takenOver = undefined;
    });
    return current.writing;
  };
  // Another tab may have taken this edit over and saved something else.
  useEffect(() => void (current.latest && store(current.latest)), [state.reads]);
  const show = (next: UnsavedEdit, step?: string): void => {
    Object.assign(current, { edit: next, step });
    setEdit(next);
  };
  const keep = (next: UnsavedEdit, step?: string): void => {
    show(next, step);
    void store(list || next.name || next.source || next.rows.length > 0 ? next : undefined);
  };
  const change: ChangeEdit = (fields, step) => {
    if (!step || step !== current.step) current.earlier = [...current.earlier.slice(1 - MOST_UNDONE), current.edit];
    keep({ ...current.edit, ...fields }, step);
  };
  const undo = (): void => keep(current.earlier.pop() ?? current.edit);
  const forget = (): Promise<void> => store(undefined);
  const discard = async (): Promise<void> => {
    await forget();
    current.earlier = [];
    show(untouched(list));
  };
  const stored = (): Promise<void> => {
    current.hurry();
    return current.writing;
  };
  return { edit, change, undo: current.earlier.length > 0 ? undo : undefined, forget, discard, stored, kept };
}
