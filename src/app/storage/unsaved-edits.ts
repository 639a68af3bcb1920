import type { Entry } from '../../core/deck';
import type { ReadOptions } from '../../lists/options';
import type { OwnList } from '../../modes/shared/own-list';
import { EDITS } from './records';
import type { Saves } from './saves';

/** Typed text, or a file whose bytes were read when it was picked. */
export type Source = string | { name: string; bytes: Uint8Array };

/** What is in the list editor and has not been saved. */
export interface UnsavedEdit {
  /** The list as the editor was opened with it. Absent for a new one. */
  base?: OwnList;
  name: string;
  source: Source;
  options: ReadOptions;
  /** What the editor held before a file was picked. The file adds to its entries, unless it `replaces` them. */
  before?: { source: Source; options: ReadOptions; entries: Entry[] };
  replaces?: boolean;
}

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
