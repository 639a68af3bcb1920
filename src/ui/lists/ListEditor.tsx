import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { openLink } from '../../app/links';
import { saveList } from '../../app/list-edits';
import type { Source, UnsavedEdit } from '../../app/storage/unsaved-edits';
import { LIST_LIMITS } from '../../lists/options';
import type { OwnList } from '../../modes/shared/own-list';
import { Problem } from '../../modes/shared/problem';
import { useUi } from '../context';
import { useAsk } from '../kit/ask';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { FileButton, TextField } from '../kit/fields';
import { useDrop } from './drop';
import { Preview } from './Preview';
import { ReadingOptions } from './ReadingOptions';
import { type Reader, useReading } from './reader';
import { SourceField } from './SourceField';
import { sourceOf, textOf, useEdit } from './use-edit';

const LINK = /^\s*\S*#play/;

interface Props {
  list: OwnList | undefined;
  /** An edit of it that was left unsaved. */
  waiting: UnsavedEdit | undefined;
  /** A file that was dropped on My lists. */
  file: File | undefined;
  reader: Reader;
  onClose: () => void;
}

export function ListEditor({ list, waiting, file, reader, onClose }: Props): JSX.Element {
  const { app, t, fail } = useUi();
  const { edit, change, forget, discard, stored, kept } = useEdit(list, waiting);
  const { name, source, before, replaces, base } = edit;
  const [question, ask] = useAsk();
  const [restored, setRestored] = useState(Boolean(waiting));
  const [saving, setSaving] = useState(false);
  const link = typeof source === 'string' && LINK.test(source) ? source : undefined;
  const earlier = replaces ? undefined : before?.entries;
  const options = useMemo(() => ({ ...edit.options, earlier }), [edit.options, earlier]);
  const { outcome, fresh } = useReading(reader, link ? '' : source, options);
  const reading = outcome !== 'failed' && outcome?.ok ? outcome : undefined;

  /** A file takes the place of one that stood alone, which is still on disk. Anything else is kept beside it. */
  const take = async (picked: Source): Promise<void> => {
    const alone = before && (replaces || before.entries.length === 0);
    const held = alone ? before : await contents();
    const language = alone && replaces ? undefined : held.options.language;
    change({
      source: picked,
      before: held,
      replaces: Boolean(alone && replaces),
      options: { language, strict: options.strict },
    });
  };
  const contents = async (): Promise<NonNullable<UnsavedEdit['before']>> => {
    const read = source ? await reader.read(source, options, () => true) : undefined;
    const entries = read !== 'failed' && read?.ok ? read.entries : undefined;
    if (!before) return { source, options: edit.options, entries: entries ?? [] };
    return entries ? { source: sourceOf(textOf(entries), name), options: before.options, entries } : before;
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

  const leave = (): Promise<void> => forget().then(onClose);
  const save = async (): Promise<void> => {
    if (!reading) return;
    const fileName = typeof source === 'string' ? '' : source.name.replace(/\.\w+$/, '');
    const title = (name.trim() || reading.title || fileName || t.untitled).slice(0, LIST_LIMITS.name);
    const { entries, language } = reading;
    const fields = { name: title, entries, language, strict: Boolean(options.strict), at: app.world.date().getTime() };
    // Safari and others may clear a site's storage unless they are asked not to.
    navigator.storage?.persist?.().catch(() => {});
    setSaving(true);
    if (await saveList(app, { id: app.world.newId(), ...base, ...fields }, base)) await leave();
    else setSaving(false);
  };
  const askToDiscard = (): void => {
    const onYes = (): unknown => discard().then(() => setRestored(false));
    ask({ title: t.discardQuestion, text: t.discardWarning, yes: t.discard, onYes });
  };
  const actions = link ? (
    <Button kind="main" onClick={() => leave().then(() => openLink(app, link))}>
      {t.play}
    </Button>
  ) : (
    <Button kind="main" disabled={!reading || !fresh || saving} onClick={save}>
      {t.save}
    </Button>
  );
  return (
    <Dialog title={list ? t.edit : t.newList} onClose={() => stored().then(onClose)} actions={actions} wide>
      {restored && (
        <div class="field">
          <p class="hint">{t.editRestored}</p>
          <Button kind="small" onClick={askToDiscard}>
            {t.discard}
          </Button>
        </div>
      )}
      <TextField label={t.listName} value={name} most={LIST_LIMITS.name} onChange={(name) => change({ name })} />
      <SourceField edit={edit} reading={reading} onChange={change} onLongPaste={take} />
      {!kept && <p class="problem">{t.editNotKept}</p>}
      <div class="field">
        <p class="hint">{t.dropHint}</p>
        <FileButton label={t.pickFile} onFile={pick} />
      </div>
      {!fresh && !outcome && <p role="status">{t.reading}</p>}
      {outcome && (
        <ReadingOptions
          options={edit.options}
          reading={reading}
          fromFile={typeof source !== 'string'}
          onChange={(options) => change({ options })}
        />
      )}
      {outcome === 'failed' ? (
        <p class="problem" role="alert">
          {typeof source === 'string' ? t.faults.loading : t.decoderMissing}
        </p>
      ) : (
        outcome && <Preview outcome={outcome} />
      )}
      {question}
    </Dialog>
  );
}
