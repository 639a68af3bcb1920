import { useRef, useState } from 'preact/hooks';
import { keepEdit, NEW_LIST, type Source, type UnsavedEdit } from '../../app/storage/unsaved-edits';
import type { Entry } from '../../core/deck';
import { writeCsv } from '../../lists/formats/csv';
import type { OwnList } from '../../modes/shared/own-list';
import { useUi } from '../context';

/** A text field with more than this in it freezes the page, so longer text is held like a file. */
export const LONGEST_TEXT = 200_000;

export function textOf(entries: Entry[]): string {
  return writeCsv(entries).replace('\ufeff', '');
}

export function sourceOf(text: string, name: string): Source {
  return text.length > LONGEST_TEXT ? { name, bytes: new TextEncoder().encode(text) } : text;
}

function untouched(list: OwnList | undefined): UnsavedEdit {
  const source = list ? sourceOf(textOf(list.entries), list.name) : '';
  return { base: list, name: list?.name ?? '', source, options: { language: list?.language, strict: list?.strict } };
}

interface Editing {
  edit: UnsavedEdit;
  change(fields: Partial<UnsavedEdit>): void;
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
export function useEdit(list: OwnList | undefined, waiting: UnsavedEdit | undefined): Editing {
  const { saves } = useUi().app.world;
  const [edit, setEdit] = useState(() => waiting ?? untouched(list));
  const [kept, setKept] = useState(true);
  const latest = useRef({ edit, writes: 0, writing: Promise.resolve() });

  const store = (next: UnsavedEdit, keep: boolean): Promise<void> => {
    const { current } = latest;
    const turn = ++current.writes;
    current.edit = next;
    // A long list is slow to write, so changes that were overtaken while they waited are skipped.
    current.writing = current.writing.then(async () => {
      if (turn === current.writes) setKept(await keepEdit(saves, list?.id ?? NEW_LIST, keep ? next : undefined));
    });
    return current.writing;
  };
  const change = (fields: Partial<UnsavedEdit>): void => {
    const next = { ...latest.current.edit, ...fields };
    setEdit(next);
    void store(next, Boolean(list || next.name || next.source));
  };
  const forget = (): Promise<void> => store(untouched(list), false);
  return {
    edit,
    change,
    forget,
    stored: () => latest.current.writing,
    discard: () => forget().then(() => setEdit(latest.current.edit)),
    kept,
  };
}
