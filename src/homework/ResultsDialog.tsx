import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveNewList } from '../app/list-edits';
import { loadLists } from '../app/storage/lists';
import { useUi } from '../ui/context';
import { useAsk } from '../ui/kit/ask';
import { useLoaded } from '../ui/kit/async';
import { Button } from '../ui/kit/Button';
import { Dialog } from '../ui/kit/Dialog';
import { Select } from '../ui/kit/fields';
import { download } from '../ui/kit/files';
import { ListMaker } from '../ui/kit/ListMaker';
import { BackupReminder } from './BackupReminder';
import { gather, hardWords, tabulate } from './class-results';
import { loadHandIns, type Receipt, receiveResults, removeHandIns } from './hand-ins';
import { MarkSign } from './MarkSign';
import type { HandIn } from './marks';
import type { HomeworkMessages } from './messages/en';
import { ResultsTable } from './ResultsTable';
import { holdsResult } from './result-link';
import { resultsCsv } from './results-csv';

interface Props {
  /** The id of the list to open at. */
  list?: string;
  /** What came of the result link that was opened last. */
  arrived?: Receipt;
  onClose(): void;
}

/** What the class has handed in, a list at a time, with a box for more. */
export function ResultsDialog({ list, arrived, onClose }: Props): JSX.Element | null {
  const { app, state, t } = useUi<HomeworkMessages>();
  const { saves } = app.world;
  const [question, ask] = useAsk();
  const [text, setText] = useState('');
  // The latest of these decides what is shown: a pasted text, a list that was chosen, or a link that was opened.
  const [latest, setLatest] = useState<{ receipt?: Receipt; chosen?: string; after: Receipt | undefined }>({
    chosen: list,
    receipt: arrived,
    after: arrived,
  });
  const { receipt, chosen } = latest.after === arrived ? latest : { receipt: arrived, chosen: undefined };
  const groups = useLoaded(async () => {
    const [results, lists] = await Promise.all([loadHandIns(saves), loadLists(saves)]);
    const { compare } = new Intl.Collator(state.settings.locale, { numeric: true });
    results.sort((a, b) => compare(a.pupil, b.pupil) || a.attempt - b.attempt);
    return gather(results, lists).sort((a, b) => (b.list?.at ?? 0) - (a.list?.at ?? 0));
  }, [state.reads]);
  const received =
    groups?.filter(({ results }) => results.some(({ edition }) => receipt?.editions.includes(edition))) ?? [];
  const group = groups?.find(({ id }) => id === chosen) ?? received[0] ?? groups?.[0];
  const table = useMemo(() => group && tabulate(group), [group]);
  if (!groups) return null;

  const take = async (pasted: string): Promise<void> => {
    const receipt = await receiveResults(app, pasted);
    if (receipt) setLatest({ receipt, chosen: receipt.editions.length > 0 ? undefined : group?.id, after: arrived });
  };
  // The links are taken as they come, since a whole mailbox would freeze the field.
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    setText('');
    void take(event.clipboardData?.getData('text') ?? '');
  };
  const type = (field: HTMLTextAreaElement): void => {
    if (holdsResult(field.value)) {
      void take(field.value);
      field.value = '';
    }
    setText(field.value);
  };
  const remove = (results: HandIn[], text: string): void =>
    ask({ title: t.removeQuestion, text, yes: t.remove, onYes: () => removeHandIns(app, results) });
  const told = receipt && [
    receipt.added > 0 && t.resultsAdded(receipt.added),
    receipt.known > 0 && t.resultsKnown(receipt.known),
    received.length > 1 && t.resultsFor(received.map(({ name }) => name).join(', ')),
  ];
  const failed =
    receipt &&
    [
      receipt.cut > 0 && t.resultsCut(receipt.cut),
      receipt.newer > 0 && t.resultsNewer(receipt.newer),
      receipt.added + receipt.known + receipt.cut + receipt.newer === 0 && t.noResultLink,
    ].filter(Boolean);
  const hard = table ? hardWords(table.columns) : [];
  const own = group?.list;
  const hardName = t.hardWordsOf(group?.name ?? '');
  const actions = group && (
    <>
      {own && hard.length > 0 && (
        <ListMaker
          key={group.id}
          label={t.listFromHard(hard.length)}
          name={hardName}
          save={() => saveNewList(app, hardName, hard, own)}
        />
      )}
      <Button
        kind="small main"
        onClick={() => download(app, `${group.name} - ${t.results}.csv`, resultsCsv(group, t, navigator.language))}
      >
        {t.exportCsv}
      </Button>
    </>
  );
  return (
    <Dialog title={t.results} onClose={onClose} actions={actions} kind="sheet">
      <div class="results-top">
        {group && (
          <Select
            label={t.list}
            value={group.id}
            options={groups.map(({ id, name, results }) => [id, `${name} (${results.length})`])}
            onChange={(id) => setLatest({ chosen: id, after: arrived })}
          />
        )}
        <textarea
          rows={1}
          aria-label={t.pasteResults}
          placeholder={t.pasteResults}
          value={text}
          onPaste={paste}
          onInput={(event) => type(event.currentTarget)}
        />
      </div>
      <p class="good" role="status">
        {told?.filter(Boolean).join(' ')}
      </p>
      {failed && failed.length > 0 && (
        <p class="problem" role="alert">
          {failed.join(' ')}
        </p>
      )}
      {group && !own && <p class="problem">{t.listMissing(group.name, group.results[0]?.count ?? 0)}</p>}
      {group && table ? (
        <ResultsTable
          key={group.id}
          results={group.results}
          table={table}
          language={own?.language}
          onRemove={(result) => remove([result], t.removeWarning(result.pupil))}
        />
      ) : (
        <p>{saves.memoryOnly ? t.faults.noAnswer : t.noResults}</p>
      )}
      <p class="hint legend">
        {own &&
          (['w', 'h', 'l'] as const).map((mark) => (
            <span key={mark} aria-hidden="true">
              <MarkSign mark={mark} /> {t.firstAttempts[mark]}
            </span>
          ))}
        {t.forgeable}
        {group && (
          <button type="button" class="link" onClick={() => remove(group.results, t.removeAllWarning(group.name))}>
            {t.removeAll}
          </button>
        )}
      </p>
      {group && <BackupReminder />}
      {question}
    </Dialog>
  );
}
