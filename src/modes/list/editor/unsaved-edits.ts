import type { OwnList } from '../../../app/own-list';
import type { Saves } from '../../../app/storage/saves';
import type { ReadOptions, Switches } from '../../../lists/options';
import { EDITS } from '../records';

/** Typed text, or a file whose bytes were read when it was picked. */
export type Source = string | { name: string; bytes: Uint8Array };

/** A row of the editor's table. Its word is as it is written, with any note. */
export interface TableRow {
  word: string;
  clue: string;
}

/** What is in the list editor and has not been saved. The table shows its `rows`, then those that `source` reads as. */
export interface UnsavedEdit {
  /** The list as the editor was opened with it. Absent for a new one. */
  base?: OwnList;
  name: string;
  rows: TableRow[];
  source: Source;
  /** How `source` is read. */
  options: ReadOptions;
  /** The source stands in place of the rows. */
  replaces?: boolean;
  /** What the teacher chose, which wins over what a file stated. */
  chosen: ListChoices;
  stated: ListChoices;
  /** Changes with every write of it. */
  stamp?: string;
}

export type ListChoices = Partial<Switches> & { language?: string };

/** Stands for the id of a list that has not been saved yet. */
export const NEW_LIST = 'new';

export interface WaitingEdit {
  key: string;
  edit: UnsavedEdit;
}

/** Each editor writes under a key of its own, since two tabs may be editing one list. */
export function editKey(list: string, editor: string): string {
  return `${EDITS}${list}/${editor}`;
}

export function listOfEdit(key: string): string {
  return String(key.split('/')[1]);
}

const OWN_EDIT = 'hangman:edit';

/** Gives the key that this tab last wrote an edit under, also before a reload. With a key, sets it. */
export function ownEditKey(key?: string): string | null {
  try {
    if (key) sessionStorage.setItem(OWN_EDIT, key);
    return sessionStorage.getItem(OWN_EDIT);
  } catch {
    return null;
  }
}

/** One for each list, by its id: this tab's own if it has one. Any other is offered once that one is saved or discarded. */
export async function loadEdits(saves: Saves): Promise<Map<string, WaitingEdit>> {
  const edits = (await saves.read(EDITS)) as Map<string, UnsavedEdit>;
  const own = ownEditKey();
  const ownLast = [...edits].sort(([a], [b]) => Number(a === own) - Number(b === own));
  return new Map(ownLast.map(([key, edit]) => [listOfEdit(key), { key, edit }]));
}

/** Forgets an edit that another editor has taken over, unless its own has gone on with it since. */
export async function forgetTakenOver(saves: Saves, { key, edit }: WaitingEdit): Promise<void> {
  const stored = (await saves.read(key)).get(key) as UnsavedEdit | undefined;
  if (stored && stored.stamp === edit.stamp) await saves.put(key, undefined);
}
