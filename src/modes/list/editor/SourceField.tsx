import type { JSX } from 'preact';
import { useUi } from '../../../ui/context';
import { Button } from '../../../ui/kit/Button';
import { Choice, FileButton } from '../../../ui/kit/fields';
import { IconButton } from '../../../ui/kit/Icon';
import { noAutocorrect } from '../../../ui/kit/InputMethod';
import type { ListMessages } from '../messages/en';
import type { Source, UnsavedEdit } from './unsaved-edits';
import type { ChangeEdit } from './use-edit';

/** A text field with more than this in it freezes the page, so longer text is held like a file. */
const LONGEST_TEXT = 200_000;

interface Props {
  edit: UnsavedEdit;
  onChange: ChangeEdit;
  onFile(file: File): void;
  onLongPaste(source: Source): void;
  /** Moves what the source reads as into the table. Absent while it reads as nothing. */
  onTakeIn: (() => void) | undefined;
}

/** The box that words are typed or pasted into, or the file that stands in its place. */
export function SourceField({ edit, onChange, onFile, onLongPaste, onTakeIn }: Props): JSX.Element {
  const { t } = useUi<ListMessages>();
  const { source, rows, replaces, chosen, base } = edit;
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_TEXT) return;
    event.preventDefault();
    onLongPaste({ name: t.untitled, bytes: new TextEncoder().encode(text) });
  };
  // The saved list's language is no guide to words that take its place.
  const replacing = (replaces: boolean): Partial<UnsavedEdit> => {
    const inherited =
      chosen.language === (replaces ? base?.language : undefined) && replaces !== Boolean(edit.replaces);
    return { replaces, chosen: inherited ? { ...chosen, language: replaces ? undefined : base?.language } : chosen };
  };
  const set = (text: string): void =>
    onChange({ source: text, ...(!text.trim() && { options: {}, ...replacing(false) }) }, text && 'source');
  return (
    <>
      {typeof source === 'string' ? (
        <label class="stack">
          {rows.length > 0 ? t.moreText : t.listText}
          <textarea
            ref={noAutocorrect}
            rows={rows.length > 0 ? 2 : 4}
            dir="auto"
            spellcheck={false}
            autocapitalize="off"
            placeholder={t.listExample}
            value={source}
            onPaste={paste}
            onInput={(event) => set(event.currentTarget.value)}
          />
        </label>
      ) : (
        <div class="field picked">
          <bdi>{source.name}</bdi>
          <IconButton icon="close" label={t.removeFile} onClick={() => set('')} />
        </div>
      )}
      <div class="field pick">
        {!source && rows.length === 0 && <p class="hint">{t.dropHint}</p>}
        {onTakeIn && typeof source !== 'string' && (
          <Button kind="small" onClick={onTakeIn}>
            {t.addMore}
          </Button>
        )}
        <FileButton label={t.pickFile} onFile={onFile} />
      </div>
      {onTakeIn && rows.length > 0 && (
        <Choice
          label={t.earlierWords(rows.length)}
          value={replaces ? 'replace' : 'add'}
          options={[
            ['add', t.addToThem],
            ['replace', t.replaceThem],
          ]}
          onChange={(choice) => onChange(replacing(choice === 'replace'))}
        />
      )}
    </>
  );
}
