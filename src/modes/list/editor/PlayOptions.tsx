import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LANGUAGE_CODES } from '../../../content/languages';
import { capital } from '../../../core/alphabet';
import type { HomeworkMessages } from '../../../homework/messages/en';
import type { CheckOptions } from '../../../lists/entries/check';
import { KEYBOARD_LANGUAGES } from '../../../lists/keyboards';
import { useUi } from '../../../ui/context';
import { Select, Switch } from '../../../ui/kit/fields';
import type { ListMessages } from '../messages/en';
import type { Summary } from './reader.worker';
import type { ListChoices } from './unsaved-edits';

/** Often taught, though the game has neither words nor a keyboard of theirs. They are played on A to Z. */
const ON_PLAIN_KEYS = ['la', 'cy', 'ga', 'sw'];
/** Not every browser has a name for these. */
const OWN_NAMES: Record<string, string> = { bo: 'བོད་སྐད', zgh: 'Tamazight' };

interface Props {
  options: CheckOptions;
  summary: Summary | undefined;
  /** There is room to show the switches unasked. */
  open: boolean;
  onChange(choices: ListChoices): void;
}

/** A list's language, the keyboard that comes of it, and what of each entry is guessed. */
export function PlayOptions({ options, summary, open, onChange }: Props): JSX.Element {
  const { state, t } = useUi<HomeworkMessages & ListMessages>();
  const { locale } = state.settings;
  const { language = '' } = options;
  const [nameOf, languages] = useMemo(() => {
    const names = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
    const nameOf = (code: string): string => names.of(code) ?? OWN_NAMES[code] ?? code;
    const codes = [...new Set([...KEYBOARD_LANGUAGES, ...LANGUAGE_CODES, ...ON_PLAIN_KEYS, language || 'en'])];
    return [
      nameOf,
      codes.map((code): [string, string] => [code, nameOf(code)]).sort((a, b) => a[1].localeCompare(b[1], locale)),
    ];
  }, [locale, language]);
  const found = summary && nameOf(summary.language);
  // In German or Polish every letter has its key, whatever the switch.
  const folds = options.strict || Object.keys(summary?.alphabet.folds ?? {}).length > 0;
  const keys = summary?.alphabet.rows.map((row) => [...row].map((key) => capital(summary.language, key)));
  return (
    <div>
      <Select
        label={t.wordLanguage}
        value={language}
        options={[['', found && !language ? `${found} (${t.automaticShort})` : t.automatic], ...languages]}
        onChange={(code) => onChange({ language: code || undefined })}
      />
      {found && language && summary.asked === language && summary.language !== language && (
        <p class="hint">{t.otherScript(found)}</p>
      )}
      {language && summary?.likelier && summary.language === language && (
        <button type="button" class="link" onClick={() => onChange({ language: summary.likelier })}>
          {t.useLanguage(nameOf(summary.likelier))}
        </button>
      )}
      {keys && (
        <div
          class="small-keys"
          role="img"
          aria-label={`${t.keyboard}: ${keys.flat().join(' ')}`}
          lang={summary?.language}
          translate={false}
        >
          {keys.map((row, at) => (
            <div key={at}>
              {row.map((key) => (
                <span key={key}>{key}</span>
              ))}
            </div>
          ))}
        </div>
      )}
      <details open={open}>
        <summary>{t.whatIsGuessed}</summary>
        <Switch
          label={t.splitsNotes}
          value={Boolean(options.splitsNotes)}
          onChange={(splitsNotes) => onChange({ splitsNotes })}
        />
        <Switch
          label={t.givesArticles}
          value={Boolean(options.givesArticles)}
          onChange={(givesArticles) => onChange({ givesArticles })}
        />
        {folds && <Switch label={t.strict} value={options.strict} onChange={(strict) => onChange({ strict })} />}
        <Switch label={t.speaks} value={Boolean(options.speaks)} onChange={(speaks) => onChange({ speaks })} />
      </details>
    </div>
  );
}
