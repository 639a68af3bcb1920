import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { HomeworkMessages } from '../../../homework/messages/en';
import type { CheckOptions } from '../../../lists/entries/check';
import { splitStray } from '../../../lists/formats/separator';
import { useUi } from '../../../ui/context';
import { Button } from '../../../ui/kit/Button';
import { IconButton } from '../../../ui/kit/Icon';
import { noAutocorrect } from '../../../ui/kit/InputMethod';
import type { ListMessages } from '../messages/en';
import { EMPTY_ROW } from './edit';
import { skippedIn } from './Problems';
import { RowPreview } from './RowPreview';
import { type JobResult, successOf } from './reader';
import type { TableRow } from './unsaved-edits';

/** Only so many rows are in the page at once, however long the list is. */
const PAGE = 50;
const MOVES: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

type Field = keyof TableRow;

interface Props {
  rows: TableRow[];
  /** Where the rows from the box or the file begin, if there are any. */
  firstAdded: number | undefined;
  options: CheckOptions;
  checking: JobResult<'summarise'> | undefined;
  locked: boolean;
  /** A row to go to. Each new object goes there again. */
  sought: { row: number } | undefined;
  onChange(rows: TableRow[], step?: string): void;
  /** Reads pasted text, and sets the table to what `place` makes of its rows. */
  onPaste(text: string, insert: (pasted: TableRow[]) => TableRow[]): void;
}

/** The words and clues, each with what a player will see. The last row is always empty, to be typed into. */
export function WordTable({
  rows,
  firstAdded,
  options,
  checking,
  locked,
  sought,
  onChange,
  onPaste,
}: Props): JSX.Element {
  const { state, t } = useUi<HomeworkMessages & ListMessages>();
  const table = useRef<HTMLTableElement>(null);
  const [query, setQuery] = useState('');
  const [wantedPage, setPage] = useState(0);
  const [focus, setFocus] = useState<{ row: number; field: Field }>();
  // Not worked out again as a row is typed in, or the row would vanish from under the cursor.
  const found = useMemo(() => {
    const text = query.trim().toLowerCase();
    return text
      ? rows.flatMap(({ word, clue }, at) => (`${word}\n${clue}`.toLowerCase().includes(text) ? at : []))
      : undefined;
  }, [query, rows.length]);
  const total = found?.length ?? rows.length + 1;
  const pages = Math.max(1, Math.ceil(total / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const shown = Array.from(
    { length: Math.min(PAGE, total - page * PAGE) },
    (_, at) => found?.[page * PAGE + at] ?? page * PAGE + at,
  );
  const skipped = useMemo(() => new Map(skippedIn(checking).map((one) => [one.line - 1, one])), [checking]);
  const summary = successOf(checking);

  const goTo = (row: number, field: Field = 'word'): void => {
    const nth = found?.indexOf(row) ?? -1;
    if (nth < 0) setQuery('');
    setPage(Math.floor((nth < 0 ? row : nth) / PAGE));
    setFocus({ row, field });
  };
  useEffect(() => sought && goTo(sought.row), [sought]);
  useEffect(() => void (firstAdded !== undefined && setPage(Math.floor(firstAdded / PAGE))), [firstAdded]);
  useLayoutEffect(() => {
    if (focus) table.current?.querySelector<HTMLElement>(`[data-cell="${focus.row} ${focus.field}"]`)?.focus();
  }, [focus]);

  const spliced = (at: number, count: number, added: TableRow[]): TableRow[] =>
    rows.slice(0, at).concat(added, rows.slice(at + count));
  const remove = (at: number): void => {
    if (locked) return;
    // The next row's button takes the place of this one. Where none does, the focus would be lost.
    const focused = document.activeElement?.matches('.entries button');
    onChange(spliced(at, 1, []));
    if (focused && (found || at === rows.length - 1)) goTo(rows.length - 1);
  };
  const cell = (at: number, field: Field): JSX.Element => {
    const row = rows[at] ?? EMPTY_ROW;
    const move = (event: KeyboardEvent): void => {
      const step = MOVES[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      const to = found ? found[found.indexOf(at) + step] : at + step;
      // After a new row's clue comes the next new word.
      if (to !== undefined && to >= 0 && to <= rows.length)
        goTo(to, event.key === 'Enter' && to === rows.length ? 'word' : field);
    };
    // `oveja - sheep` typed into a word is a word and its clue.
    const part = (): void => {
      const [word = '', clue] = splitStray(row.word);
      if (field === 'word' && clue && !row.clue) onChange(spliced(at, 1, [{ word, clue }]));
    };
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text').replace(/[\r\n]+$/, '') ?? '';
      const lines = text.split(/\r?\n/);
      const under = rows.slice(at, at + lines.length);
      const clues = field === 'clue' && !text.includes('\t');
      // Several lines are a column of clues if there are as many words, and they are not one wrapped sentence.
      const fits =
        under.length === lines.length && (under.every(({ clue }) => !clue) || !/.{50}\r?\n\p{Ll}/u.test(text));
      if (locked || !/[\t\n]/.test(text) || (clues && !fits)) return;
      event.preventDefault();
      if (clues)
        onChange(
          spliced(
            at,
            lines.length,
            under.map(({ word }, n) => ({ word, clue: lines[n] ?? '' })),
          ),
        );
      else onPaste(text, (pasted) => (row.word || row.clue ? spliced(at + 1, 0, pasted) : spliced(at, 1, pasted)));
    };
    return (
      <input
        type="text"
        dir="auto"
        data-cell={`${at} ${field}`}
        aria-label={`${field === 'word' ? t.word : t.clue} ${at + 1}`}
        aria-describedby={field === 'word' ? `row-${at}` : undefined}
        lang={field === 'word' ? summary?.language : undefined}
        placeholder={at === rows.length && field === 'word' ? t.newWord : undefined}
        value={row[field]}
        readOnly={locked}
        autocomplete="off"
        autocapitalize="off"
        ref={noAutocorrect}
        spellcheck={false}
        onInput={(event) =>
          onChange(spliced(at, 1, [{ ...row, [field]: event.currentTarget.value }]), `${at} ${field}`)
        }
        onChange={part}
        onKeyDown={move}
        onPaste={paste}
      />
    );
  };
  const number = (n: number): string => n.toLocaleString(state.settings.locale);
  const pager = pages > 1 && (
    <div class="pager">
      <IconButton icon="back" label={t.previousPage} repeats onClick={() => setPage((page + pages - 1) % pages)} />
      <span role="status">
        {number(page + 1)} / {number(pages)}
      </span>
      <IconButton icon="onward" label={t.nextPage} repeats onClick={() => setPage((page + 1) % pages)} />
    </div>
  );
  return (
    <section class="word-table" aria-label={t.preview}>
      {(rows.length > 10 || query) && (
        <div class="table-tools">
          <input
            type="text"
            dir="auto"
            aria-label={t.find}
            placeholder={t.find}
            value={query}
            onInput={(event) => {
              setQuery(event.currentTarget.value);
              setPage(0);
            }}
          />
          <Button kind="small" onClick={() => goTo(rows.length)}>
            {t.addRow}
          </Button>
          {pager}
        </div>
      )}
      <table ref={table} class="entries" style={{ '--digits': String((shown.at(-1) ?? 0) + 1).length }}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t.word}</th>
            <th scope="col">{t.clue}</th>
            <th scope="col">{t.playersSee}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((at) => (
            <tr key={at}>
              <th scope="row">{at + 1}</th>
              <td>{cell(at, 'word')}</td>
              <td>{cell(at, 'clue')}</td>
              <td id={`row-${at}`}>
                <RowPreview row={rows[at] ?? EMPTY_ROW} options={options} summary={summary} skipped={skipped.get(at)} />
              </td>
              <td>
                {at < rows.length && <IconButton icon="bin" label={t.deleteRow(at + 1)} onClick={() => remove(at)} />}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {total === 0 && <p class="hint">{t.noneFound}</p>}
      {page < pages - 1 && (
        <Button kind="small" onClick={() => goTo(found?.[(page + 1) * PAGE] ?? (page + 1) * PAGE)}>
          {t.showMore((found?.length ?? rows.length) - (page + 1) * PAGE || 1)}
        </Button>
      )}
    </section>
  );
}
