import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGE_CODES } from '../../content/languages';
import { ENCODINGS } from '../../lists/encodings';
import { type ReadOptions, SEPARATORS } from '../../lists/options';
import type { Reading } from '../../lists/reading';
import { useUi } from '../context';
import { Select, Switch, TextField } from '../kit/fields';

interface Props {
  options: ReadOptions;
  reading: Reading | undefined;
  fromFile: boolean;
  onChange: (options: ReadOptions) => void;
}

/** Overrules what the reader worked out. Each field shows the reader's own choice until it is changed. */
export function ReadingOptions({ options, reading, fromFile, onChange }: Props): JSX.Element {
  const { state, t } = useUi();
  const [other, setOther] = useState('');
  const set = (change: ReadOptions): void => onChange({ ...options, ...change });
  const automatic = (found: string | undefined): [string, string] => [
    '',
    found ? `${t.automatic} (${found})` : t.automatic,
  ];
  const names = new Intl.DisplayNames(state.settings.locale, { type: 'language' });
  const languages = [...new Set([...LANGUAGE_CODES, options.language ?? 'en'])].map((code): [string, string] => [
    code,
    names.of(code) ?? code,
  ]);
  const separators = Object.entries(SEPARATORS).map(([name, text]): [string, string] => [
    text,
    t.separators[name as keyof typeof SEPARATORS],
  ]);
  return (
    <details>
      <summary>{t.readingOptions}</summary>
      <Switch label={t.swapColumns} value={Boolean(options.swap)} onChange={(swap) => set({ swap })} />
      <Select
        label={t.wordLanguage}
        value={options.language ?? ''}
        options={[automatic(reading && !options.language ? names.of(reading.language) : undefined), ...languages]}
        onChange={(language) => set({ language: language || undefined })}
      />
      <Switch label={t.strict} value={Boolean(options.strict)} onChange={(strict) => set({ strict })} />
      {fromFile && (
        <Select
          label={t.encoding}
          value={options.encoding ?? ''}
          options={[
            automatic(options.encoding ? undefined : reading?.encoding),
            ...ENCODINGS.map(({ name }): [string, string] => [name, name]),
          ]}
          onChange={(encoding) => set({ encoding: encoding || undefined })}
        />
      )}
      <Select
        label={t.separator}
        value={other ? '' : (options.separator ?? '')}
        options={[
          automatic(options.separator ? undefined : separators.find(([text]) => text === reading?.separator)?.[1]),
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
