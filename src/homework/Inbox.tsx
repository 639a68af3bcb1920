import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../ui/context';
import type { Receipt } from './hand-ins';
import type { HomeworkMessages } from './messages/en';
import { holdsResult } from './result-link';

/** Takes result links as they are pasted, since a whole mailbox would freeze the field. */
export function PasteBox({ onText }: { onText(text: string): void }): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const [text, setText] = useState('');
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    setText('');
    onText(event.clipboardData?.getData('text') ?? '');
  };
  const type = (field: HTMLTextAreaElement): void => {
    if (holdsResult(field.value)) {
      onText(field.value);
      field.value = '';
    }
    setText(field.value);
  };
  return (
    <textarea
      rows={1}
      aria-label={t.pasteResults}
      placeholder={t.pasteResults}
      value={text}
      onPaste={paste}
      onInput={(event) => type(event.currentTarget)}
    />
  );
}

/** What came of the latest links. `titles` name the classes that they are for. */
export function ReceiptNote({ receipt, titles }: { receipt: Receipt | undefined; titles: string[] }): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const { added = 0, known = 0, cut = 0, newer = 0 } = receipt ?? {};
  const told = [
    added > 0 && t.resultsAdded(added),
    known > 0 && t.resultsKnown(known),
    titles.length > 1 && t.resultsFor(titles.join(', ')),
  ];
  const failed = [
    cut > 0 && t.resultsCut(cut),
    newer > 0 && t.resultsNewer(newer),
    receipt && added + known + cut + newer === 0 && t.noResultLink,
  ];
  return (
    <>
      <p class="good" role="status">
        {told.filter(Boolean).join(' ')}
      </p>
      {failed.some(Boolean) && (
        <p class="problem" role="alert">
          {failed.filter(Boolean).join(' ')}
        </p>
      )}
    </>
  );
}
