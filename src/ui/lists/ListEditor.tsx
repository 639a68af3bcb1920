import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { openLink } from '../../app/links';
import type { Entry } from '../../core/deck';
import { writeCsv } from '../../lists/formats/csv';
import { LIST_LIMITS, type ReadOptions } from '../../lists/options';
import type { OwnList } from '../../modes/shared/own-list';
import { useUi } from '../context';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { FileButton, TextField } from '../kit/fields';
import { useDrop } from './drop';
import { Preview } from './Preview';
import { ReadingOptions } from './ReadingOptions';
import { type Reader, useReading } from './reader';

/** A text field with more than this in it freezes the page, so longer text is held like a file. */
const LONGEST_TEXT = 200_000;
const MOST_EDITABLE = 5000;
const LINK = /^\s*\S*#play/;

interface Props {
  list: OwnList | undefined;
  file: File | undefined;
  reader: Reader;
  onSave: (list: OwnList, base?: OwnList) => void;
  onClose: () => void;
}

const asText = (entries: Entry[]): string => writeCsv(entries).replace('\ufeff', '');
const held = (text: string, name: string): File | string =>
  text.length > LONGEST_TEXT ? new File([text], name) : text;

/** A new list that was closed before it was saved is still there when the editor opens again. */
let unsaved = { name: '', text: '' };

export function ListEditor({ list, file, reader, onSave, onClose }: Props): JSX.Element {
  const { app, t } = useUi();
  const [name, setName] = useState(list?.name ?? unsaved.name);
  const [source, setSource] = useState<File | string>(
    () => file ?? (list ? held(asText(list.entries), list.name) : unsaved.text),
  );
  const [options, setOptions] = useState<ReadOptions>({ language: list?.language, strict: list?.strict });
  const link = typeof source === 'string' && LINK.test(source) ? source : undefined;
  const { outcome, fresh } = useReading(reader, link ? '' : source, options);
  const reading = outcome !== 'failed' && outcome?.ok ? outcome : undefined;

  const saved = useRef(false);
  if (!list && !saved.current && typeof source === 'string') unsaved = { name, text: link ? '' : source };
  // Skipped lines go along, clockReadAt they are what there is to mend.
  const editable = source instanceof File && (reading?.entries.length ?? 0) <= MOST_EDITABLE;
  const editAsText = (): void => {
    const skipped = reading?.skipped.filter(({ reason }) => reason !== 'heading').map(({ text }) => `${text}\n`) ?? [];
    replace(reading ? asText(reading.entries) + skipped.join('') : '', reading?.language);
  };

  const replace = (next: File | string, language?: string): void => {
    setSource(next);
    setOptions({ language, strict: options.strict });
  };
  useDrop(replace);
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_TEXT) return;
    event.preventDefault();
    replace(held(`${source}\n${text}`, t.untitled));
  };
  const save = (): void => {
    if (!reading) return;
    const fileName = source instanceof File ? source.name.replace(/\.\w+$/, '') : '';
    const title = (name.trim() || reading.title || fileName || t.untitled).slice(0, LIST_LIMITS.name);
    const { entries, language } = reading;
    saved.current = true;
    if (!list) unsaved = { name: '', text: '' };
    onSave(
      {
        ...list,
        id: list?.id ?? app.world.newId(),
        name: title,
        entries,
        language,
        strict: Boolean(options.strict),
        at: app.world.date().getTime(),
      },
      list,
    );
  };
  const actions = link ? (
    <Button
      kind="main"
      onClick={() => {
        onClose();
        void openLink(app, link);
      }}
    >
      {t.play}
    </Button>
  ) : (
    <Button kind="main" disabled={!reading || !fresh} onClick={save}>
      {t.save}
    </Button>
  );
  return (
    <Dialog title={list ? t.edit : t.newList} onClose={onClose} actions={actions} wide>
      <TextField label={t.listName} value={name} most={LIST_LIMITS.name} onChange={setName} />
      {source instanceof File ? (
        <div class="field">
          <bdi>{source.name}</bdi>
          {editable && (
            <Button kind="small" onClick={editAsText}>
              {t.editAsText}
            </Button>
          )}
        </div>
      ) : (
        <label class="stack">
          {t.listText}
          <textarea
            rows={4}
            dir="auto"
            spellcheck={false}
            autocapitalize="off"
            placeholder={t.listExample}
            value={source}
            onPaste={paste}
            onInput={(event) => setSource(event.currentTarget.value)}
          />
        </label>
      )}
      <div class="field">
        <p class="hint">{t.dropHint}</p>
        <FileButton label={t.pickFile} onFile={replace} />
      </div>
      {!fresh && !outcome && <p role="status">{t.reading}</p>}
      {outcome && (
        <ReadingOptions options={options} reading={reading} fromFile={source instanceof File} onChange={setOptions} />
      )}
      {outcome === 'failed' ? (
        <p class="problem" role="alert">
          {source instanceof File ? t.decoderMissing : t.faults.loading}
        </p>
      ) : (
        outcome && <Preview outcome={outcome} />
      )}
    </Dialog>
  );
}
