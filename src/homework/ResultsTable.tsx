import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { idOf } from '../core/deck';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { IconButton } from '../ui/kit/Icon';
import type { tabulate } from './class-results';
import { MarkSign } from './MarkSign';
import { type HandIn, keyOfHandIn, scoreOfMarks } from './marks';
import type { HomeworkMessages } from './messages/en';

/** About this many marks are put in the page at a time, which is a whole class on a long list. */
const MARKS_AT_ONCE = 2500;

interface Props {
  results: HandIn[];
  table: ReturnType<typeof tabulate>;
  language: string | undefined;
  onRemove(result: HandIn): void;
}

/** Pupils by words, the hardest word first. */
export function ResultsTable({ results, table: { columns, marksOf }, language, onRemove }: Props): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const step = Math.max(10, Math.min(100, Math.ceil(MARKS_AT_ONCE / (columns.length || 1))));
  const [shown, setShown] = useState(step);
  const mixed = new Set(results.map(({ spell }) => spell)).size > 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard once it has the focus
    <section class="class-results" aria-label={t.results} tabIndex={0} style={{ '--columns': columns.length }}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.resultColumns.pupil}</th>
            <th scope="col">{t.resultColumns.right}</th>
            {columns.map(({ entry }) => (
              <th
                key={idOf(entry)}
                scope="col"
                class="turned"
                title={[entry.word, entry.note, entry.clue].filter(Boolean).join(' · ')}
              >
                <span lang={language} translate={false}>
                  {entry.word}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.slice(0, shown).map((result) => {
            const { right, played } = scoreOfMarks(result.marks);
            const about = [
              result.attempt > 1 && t.attempt(result.attempt),
              mixed && (result.spell ? t.spell : t.guess),
            ];
            return (
              <tr key={keyOfHandIn(result)}>
                <th scope="row">
                  <div>
                    <bdi title={result.pupil}>{result.pupil}</bdi>
                    <small>{about.filter(Boolean).join(' · ')}</small>
                    <IconButton icon="bin" label={t.removeResult(result.pupil)} onClick={() => onRemove(result)} />
                  </div>
                </th>
                <td>{`${right}/${played}`}</td>
                {marksOf(result).map((mark, at) => (
                  <td key={at}>
                    <MarkSign mark={mark} />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t.missedBy}
            </th>
            {columns.map(({ entry, lost }) => (
              <td key={idOf(entry)}>{lost}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {results.length > shown && (
        <Button kind="small" onClick={() => setShown(shown + 2 * step)}>
          {t.showMore(results.length - shown)}
        </Button>
      )}
    </section>
  );
}
