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
}

export type ListChoices = Partial<Switches> & { language?: string };

/** Stands for the id of a list that has not been saved yet. */
export const NEW_LIST = 'new';

/** By the id of their list. */
export async function loadEdits(saves: Saves): Promise<Map<string, UnsavedEdit>> {
  return new Map([...(await saves.read(EDITS))].map(([key, edit]) => [key.slice(EDITS.length), edit as UnsavedEdit]));
}

/** With no edit, forgets the one that is kept. Resolves to whether the storage took it. */
export function keepEdit(saves: Saves, id: string, edit?: UnsavedEdit): Promise<boolean> {
  return saves.put(EDITS + id, edit);
}
