// What the list editor does to an unsaved edit.

import type { OwnList } from '../../../app/own-list';
import type { CheckOptions } from '../../../lists/entries/check';
import { withNote } from '../../../lists/entries/note';
import { NEW_SWITCHES, switchesOf } from '../../../lists/options';
import type { Parsed } from '../../../lists/reading';
import type { ListChoices, Source, TableRow, UnsavedEdit } from './unsaved-edits';

export const EMPTY_ROW: TableRow = { word: '', clue: '' };

export function untouched(list: OwnList | undefined): UnsavedEdit {
  const rows = list?.entries.map((entry) => ({ word: withNote(entry), clue: entry.clue ?? '' })) ?? [];
  const stated = list ? { ...switchesOf(list), language: list.language } : {};
  return {
    base: list,
    name: list?.name ?? '',
    rows,
    source: '',
    options: {},
    chosen: { language: list?.language },
    stated,
  };
}

export function isBlank(source: Source): boolean {
  return typeof source === 'string' && !source.trim();
}

/** The edit with what its source reads as moved into its rows, where it can be changed. */
export function takenIn(edit: UnsavedEdit, parsed: Parsed | undefined): UnsavedEdit {
  if (!parsed) return edit;
  const kept = edit.replaces ? [] : edit.rows;
  const fileName = typeof edit.source === 'string' ? '' : edit.source.name.replace(/\.\w+$/, '');
  return {
    ...edit,
    name: edit.name || parsed.title || fileName,
    rows: kept.concat(parsed.pairs),
    source: '',
    options: {},
    replaces: false,
    // A file that only adds to a list does not change how that is played.
    stated: kept.length > 0 ? edit.stated : { ...parsed.switches, language: parsed.claimed },
  };
}

/** Words and clues change places, and the language is worked out again. */
export function swapped({ rows, chosen, stated }: UnsavedEdit): Partial<UnsavedEdit> {
  return {
    rows: rows.map(({ word, clue }) => ({ word: clue, clue: word })),
    chosen: { ...chosen, language: undefined },
    stated: { ...stated, language: undefined },
  };
}

export function checkOptionsOf(
  { language, ...chosen }: ListChoices,
  { language: claimed, ...stated }: ListChoices,
): CheckOptions {
  return { ...NEW_SWITCHES, ...stated, ...chosen, language, claimed };
}

/** The table's two columns, as the worker takes them. */
export function columnsOf(rows: TableRow[]): [words: string[], clues: string[]] {
  return [rows.map(({ word }) => word), rows.map(({ clue }) => clue)];
}

/** How many more milliseconds to wait after a key. Checking or storing a long list takes long enough to delay the next key. */
export function pauseFor(rows: TableRow[]): number {
  return rows.length > 5000 ? 700 : 0;
}
