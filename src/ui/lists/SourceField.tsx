import type { JSX } from 'preact';
import type { Source, UnsavedEdit } from '../../app/storage/unsaved-edits';
import type { Reading } from '../../lists/reading';
import { useUi } from '../context';
import { Button } from '../kit/Button';
import { Choice, noAutocorrect } from '../kit/fields';
import { IconButton } from '../kit/Icon';
import { LONGEST_TEXT, sourceOf, textOf } from './use-edit';

const MOST_EDITABLE = 5000;

interface Props {
  edit: UnsavedEdit;
  reading: Reading | undefined;
  onChange(fields: Partial<UnsavedEdit>): void;
  /** Takes pasted text that is too long for the field. */
  onLongPaste(source: Source): void;
}

/** The box that words are typed into, or the file that stands in its place. */
export function SourceField({ edit, reading, onChange, onLongPaste }: Props): JSX.Element {
  const { t } = useUi();
  const { source, before } = edit;
  if (typeof source === 'string') {
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (text.length <= LONGEST_TEXT) return;
      event.preventDefault();
      onLongPaste(sourceOf(text, t.untitled));
    };
    return (
      <label class="stack">
        {t.listText}
        <textarea
          ref={noAutocorrect}
          rows={4}
          dir="auto"
          spellcheck={false}
          autocapitalize="off"
          placeholder={t.listExample}
          value={source}
          onPaste={paste}
          onInput={(event) => onChange({ source: event.currentTarget.value })}
        />
      </label>
    );
  }
  const editAsText = ({ entries, skipped, language }: Reading): void => {
    // Skipped lines go along, since they are what there is to mend.
    const lines = skipped.filter(({ reason }) => reason !== 'heading').map(({ text }) => `${text}\n`);
    onChange({
      source: textOf(entries) + lines.join(''),
      options: { language, strict: edit.options.strict },
      before: undefined,
    });
  };
  return (
    <>
      <div class="field picked">
        <bdi>{source.name}</bdi>
        {reading && reading.entries.length <= MOST_EDITABLE && (
          <Button kind="small" onClick={() => editAsText(reading)}>
            {t.editAsText}
          </Button>
        )}
        {before && (
          <IconButton
            icon="close"
            label={t.removeFile}
            onClick={() => onChange({ source: before.source, options: before.options, before: undefined })}
          />
        )}
      </div>
      {before && before.entries.length > 0 && (
        <Choice
          label={t.earlierWords(before.entries.length)}
          value={edit.replaces ? 'replace' : 'add'}
          options={[
            ['add', t.addToThem],
            ['replace', t.replaceThem],
          ]}
          onChange={(choice) => {
            const replaces = choice === 'replace';
            onChange({
              replaces,
              options: { ...edit.options, language: replaces ? undefined : before.options.language },
            });
          }}
        />
      )}
    </>
  );
}
