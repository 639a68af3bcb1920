import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ENCODINGS } from '../../../lists/encodings';
import { cut } from '../../../lists/entries/word';
import { type ReadOptions, SEPARATORS } from '../../../lists/options';
import type { Parsed } from '../../../lists/reading';
import { useUi } from '../../../ui/context';
import { Select, Switch, TextField } from '../../../ui/kit/fields';
import type { ListMessages } from '../messages/en';

interface Props {
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** Which sheet and which columns are read, where there are more than those. */
export function ColumnChoice({ options, parsed, onChange }: Props & { parsed: Parsed }): JSX.Element | null {
  const { t } = useUi<ListMessages>();
  const { sheets = [], sheet, layout } = parsed;
  const { word, clue } = layout;
  const columns = layout.columns.map(({ column, title, example }): [string, string] => [
    String(column),
    `${title || column + 1}: ${cut(example, 30)}`,
  ]);
  const choose = (wordColumn: number, clueColumn: number): void =>
    onChange({ ...options, wordColumn, clueColumn, swap: false });
  const spare = columns.length > 2 || (columns.length === 2 && clue < 0);
  if (sheets.length < 2 && !spare && options.wordColumn === undefined) return null;
  return (
    <div class="columns">
      {sheets.length > 1 && (
        <Select
          label={t.sheet}
          value={String(sheet)}
          options={sheets.map((name, at) => [String(at), name])}
          onChange={(at) => onChange({ sheet: Number(at) })}
        />
      )}
      <Select
        label={t.wordColumn}
        value={String(word)}
        options={columns}
        onChange={(to) => choose(Number(to), Number(to) === clue ? word : clue)}
      />
      <Select
        label={t.clueColumn}
        value={String(clue)}
        options={[['-1', t.noClues], ...columns.filter(([column]) => Number(column) !== word)]}
        onChange={(to) => choose(word, Number(to))}
      />
    </div>
  );
}

/** Overrules what the reader worked out. Each field shows the reader's own choice until it is changed. */
export function ReadingOptions({
  options,
  parsed,
  fromFile,
  onChange,
}: Props & { parsed: Parsed | undefined; fromFile: boolean }): JSX.Element {
  const { t } = useUi<ListMessages>();
  const known: string[] = Object.values(SEPARATORS);
  const [other, setOther] = useState(known.includes(options.separator ?? '') ? '' : (options.separator ?? ''));
  const set = (change: ReadOptions): void => onChange({ ...options, ...change });
  const automatic = (found: string | undefined): [string, string] => [
    '',
    found ? `${t.automatic} (${found})` : t.automatic,
  ];
  const separators = Object.entries(SEPARATORS).map(([name, text]): [string, string] => [
    text,
    t.separators[name as keyof typeof SEPARATORS],
  ]);
  return (
    <details>
      <summary>{t.readingOptions}</summary>
      <Switch label={t.swapColumns} value={Boolean(options.swap)} onChange={(swap) => set({ swap })} />
      <Switch
        label={t.hasHeader}
        value={options.header ?? Boolean(parsed?.layout.header)}
        onChange={(header) => set({ header })}
      />
      {fromFile && (
        <Select
          label={t.encoding}
          value={options.encoding ?? ''}
          options={[
            automatic(options.encoding ? undefined : parsed?.encoding),
            ...ENCODINGS.map(({ name }): [string, string] => [name, name]),
          ]}
          onChange={(encoding) => set({ encoding: encoding || undefined })}
        />
      )}
      <Select
        label={t.separator}
        value={other ? '' : (options.separator ?? '')}
        options={[
          automatic(options.separator ? undefined : separators.find(([text]) => text === parsed?.separator)?.[1]),
          ...separators,
        ]}
        onChange={(separator) => {
          setOther('');
          set({ separator: separator || undefined });
        }}
      />
      <TextField
        label={t.otherSeparator}
        value={other}
        most={20}
        onChange={(separator) => {
          setOther(separator);
          set({ separator: separator || undefined });
        }}
      />
    </details>
  );
}
