import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { saveList } from '../../../app/list-edits';
import type { OwnList } from '../../../app/own-list';
import { Problem } from '../../../app/problem';
import type { HomeworkMessages } from '../../../homework/messages/en';
import { holdsResult } from '../../../homework/result-link';
import { LIST_LIMITS, switchesOf } from '../../../lists/options';
import { useUi } from '../../../ui/context';
import { useAsk } from '../../../ui/kit/ask';
import { Button } from '../../../ui/kit/Button';
import { Dialog } from '../../../ui/kit/Dialog';
import { TextField } from '../../../ui/kit/fields';
import { useMedia } from '../../../ui/kit/media';
import { openLink } from '../links';
import type { ListMessages } from '../messages/en';
import { useDrop } from './drop';
import { checkOptionsOf, columnsOf, swapped } from './edit';
import { PlayOptions } from './PlayOptions';
import { Problems, Tally } from './Problems';
import { ColumnChoice, ReadingOptions } from './ReadingOptions';
import { type JobResult, type Reader, successOf } from './reader';
import { SourceField } from './SourceField';
import type { Source, TableRow, WaitingEdit } from './unsaved-edits';
import { useEdit } from './use-edit';
import { useReading } from './use-reading';
import { WordTable } from './WordTable';

interface Props {
  list: OwnList | undefined;
  /** An edit of it that was left unsaved. */
  waiting: WaitingEdit | undefined;
  /** A file that was dropped on My lists. */
  file: File | undefined;
  reader: Reader;
  onClose: () => void;
}

export function ListEditor({ list, waiting, file, reader, onClose }: Props): JSX.Element {
  const { app, t, fail } = useUi<HomeworkMessages & ListMessages>();
  const { edit, change, undo, forget, discard, stored, kept } = useEdit(list, waiting);
  const reading = useReading(reader, edit);
  const { link, parsing, checking, parsed, whole } = reading;
  const [question, ask] = useAsk();
  const [restored, setRestored] = useState(Boolean(waiting));
  const [saving, setSaving] = useState(false);
  const [sought, setSought] = useState<{ row: number }>();
  /** How the text that was last pasted into the table read, for as long as the rows are as it left them. */
  const [pasted, setPasted] = useState<{ outcome: JobResult<'parse'>; rows: TableRow[] }>();
  const twoPanes = useMedia('(min-width: 48em)');

  /**
   * Takes a new text or file. What the last one held becomes rows of the table. If that was a file and the only source
   * of words, the new one is taken for its corrected copy and replaces it, though she can choose to keep both.
   */
  const take = async (source: Source): Promise<void> => {
    const alone = typeof edit.source !== 'string' && (edit.replaces || edit.rows.length === 0);
    const before = alone && edit.base ? undefined : await reading.settled();
    change({ ...before, source, options: {}, ...(alone && { name: edit.name, replaces: true }) });
  };
  // The bytes are read once, since a file that is saved again on disk can no longer be read through its handle.
  const pick = (picked: File): Promise<void> =>
    picked
      .slice(0, LIST_LIMITS.exportBytes + 1)
      .arrayBuffer()
      .then(
        (buffer) => take({ name: picked.name, bytes: new Uint8Array(buffer) }),
        () => fail(new Problem('fileUnread', picked.name)),
      );
  useDrop(pick);
  useEffect(() => void (file && pick(file)), []);

  const setRows = (rows: TableRow[], step?: string): void => change({ ...(parsed && whole), rows }, step);
  // A comma and a space in pasted cells belong to a phrase.
  const paste = async (text: string, insert: (rows: TableRow[]) => TableRow[]): Promise<void> => {
    const outcome = await reader.run('parse', text, /\t|, /.test(text) ? { separator: '\t' } : {});
    const rows = outcome !== 'failed' && outcome.ok ? insert(outcome.pairs) : edit.rows;
    if (rows !== edit.rows) setRows(rows);
    setPasted({ outcome, rows });
  };

  const leave = (): Promise<void> => forget().then(onClose);
  const save = async (): Promise<boolean> => {
    const { rows = [], name = '', chosen = {}, stated = {}, base } = (await reading.settled()) ?? {};
    const checked = await reader.run('check', ...columnsOf(rows), checkOptionsOf(chosen, stated));
    if (checked === 'failed' || !checked.ok) return false;
    const { entries, language } = checked;
    const title = (name.trim() || t.untitled).slice(0, LIST_LIMITS.name);
    const fields = { ...switchesOf(checked), name: title, entries, language, at: app.world.date().getTime() };
    // Safari and others may clear a site's storage unless they are asked not to.
    navigator.storage?.persist?.().catch(() => {});
    return saveList(app, { id: app.world.newId(), ...base, ...fields }, base);
  };
  const saveAndLeave = async (): Promise<void> => {
    setSaving(true);
    if (await save()) await leave();
    else setSaving(false);
  };
  const askToDiscard = (): void => {
    const onYes = (): unknown => discard().then(() => setRestored(false));
    ask({ title: t.discardQuestion, text: t.discardWarning, yes: t.discard, onYes });
  };

  const summary = successOf(checking);
  const shown = parsing ?? (pasted?.rows === edit.rows ? pasted.outcome : undefined);
  const problems = (
    <Problems
      parsing={shown}
      checking={checking}
      fromFile={typeof edit.source !== 'string'}
      onSeek={(row) => setSought({ row })}
    />
  );
  const actions = (
    <>
      <Tally parsing={shown} checking={checking} busy={saving || (reading.behind && typeof edit.source !== 'string')} />
      <Button disabled={!undo} repeats onClick={() => undo?.()}>
        {t.undo}
      </Button>
      {link ? (
        <Button kind="main" onClick={() => leave().then(() => openLink(app, link))}>
          {holdsResult(link) ? t.results : t.play}
        </Button>
      ) : (
        <Button kind="main" disabled={!summary || (parsing !== undefined && !parsed) || saving} onClick={saveAndLeave}>
          {t.save}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={list ? t.edit : t.newList} onClose={() => stored().then(onClose)} actions={actions} kind="editor">
      <div class="pane">
        {restored && (
          <div class="field">
            <p class="hint">{t.editRestored}</p>
            <Button kind="small" onClick={askToDiscard}>
              {t.discard}
            </Button>
          </div>
        )}
        {!kept && <p class="problem">{t.editNotKept}</p>}
        <TextField
          label={t.listName}
          value={edit.name}
          placeholder={whole.name}
          most={LIST_LIMITS.name}
          onChange={(name) => change({ name }, 'name')}
        />
        <SourceField
          edit={edit}
          onChange={change}
          onFile={pick}
          onLongPaste={take}
          onTakeIn={parsed && (() => change(whole))}
        />
        {!twoPanes && problems}
        {parsing && (
          <ReadingOptions
            options={edit.options}
            parsed={parsed}
            fromFile={typeof edit.source !== 'string'}
            onChange={(options) => change({ options })}
          />
        )}
        <PlayOptions
          options={reading.options}
          summary={summary}
          open={twoPanes}
          onChange={(chosen) => change({ chosen: { ...edit.chosen, ...chosen } })}
        />
      </div>
      <div class="pane">
        {twoPanes && problems}
        {parsed && <ColumnChoice options={edit.options} parsed={parsed} onChange={(options) => change({ options })} />}
        <WordTable
          rows={whole.rows}
          firstAdded={parsed && whole.rows.length - parsed.pairs.length}
          options={reading.options}
          checking={checking}
          locked={reading.behind || saving}
          sought={sought}
          onChange={setRows}
          onPaste={paste}
        />
        {!parsing && edit.rows.some(({ clue }) => clue) && (
          <button type="button" class="link" onClick={() => change(swapped(edit))}>
            {t.swapColumns}
          </button>
        )}
      </div>
      {question}
    </Dialog>
  );
}
