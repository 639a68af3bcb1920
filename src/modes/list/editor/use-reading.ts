import { useMemo } from 'preact/hooks';
import { holdsResult } from '../../../homework/result-link';
import type { CheckOptions } from '../../../lists/entries/check';
import type { Parsed } from '../../../lists/reading';
import { checkOptionsOf, columnsOf, isBlank, pauseFor, takenIn } from './edit';
import { type JobResult, type Reader, successOf, useJob } from './reader';
import type { UnsavedEdit } from './unsaved-edits';

/** A pause in typing this long starts the reading. */
const SETTLE_MS = 150;
const LINK = /#play(?:=|%3D)|^\s*\S*#play/i;

export interface EditReading {
  /** The text in the box, if it holds a link to a game or a result. It is then no list. */
  link: string | undefined;
  /** What came of reading the source, and of checking the table. */
  parsing: JobResult<'parse'> | undefined;
  checking: JobResult<'summarise'> | undefined;
  parsed: Parsed | undefined;
  /** The edit with its source taken in, as the table shows it. */
  whole: UnsavedEdit;
  options: CheckOptions;
  /** The table does not show the latest source yet. */
  behind: boolean;
  /** Waits for the source to be read, and takes it in. Nothing if it cannot be read. */
  settled(): Promise<UnsavedEdit | undefined>;
}

/** Reads an edit's source and checks its table in the worker, again after each change. */
export function useReading(reader: Reader, edit: UnsavedEdit): EditReading {
  const { source, chosen, rows, replaces } = edit;
  const link = typeof source === 'string' && (LINK.test(source) || holdsResult(source)) ? source : undefined;
  const parse = useMemo(() => {
    if (link || isBlank(source)) return undefined;
    const options = { ...edit.options, language: chosen.language, splitsNotes: chosen.splitsNotes };
    return () => reader.run('parse', typeof source === 'string' ? source : source.bytes, options);
  }, [source, edit.options, chosen.language, chosen.splitsNotes]);
  const { outcome: parsing, fresh } = useJob(reader, parse, typeof source === 'string' ? SETTLE_MS : 0);
  const parsed = successOf(parsing);

  const table = useMemo(() => takenIn(edit, parsed), [rows, replaces, edit.stated, parsed]);
  const options = useMemo(() => checkOptionsOf(chosen, table.stated), [chosen, table.stated]);
  const check = useMemo(
    () => (table.rows.length > 0 ? () => reader.run('summarise', ...columnsOf(table.rows), options) : undefined),
    [table.rows, options],
  );
  const { outcome: checking } = useJob(reader, check, parsed ? 0 : Math.max(SETTLE_MS, pauseFor(rows)));

  const settled = async (): Promise<UnsavedEdit | undefined> => {
    const outcome = fresh ? parsing : await parse?.();
    if (!outcome) return edit;
    return outcome !== 'failed' && outcome.ok ? takenIn(edit, outcome) : undefined;
  };
  const whole = { ...table, name: edit.name || (parsed ? table.name : ''), chosen };
  return { link, parsing, checking, parsed, whole, options, behind: !fresh, settled };
}
