import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import type { Assignment } from './assignments';
import { MarkSign } from './MarkSign';
import type { HomeworkMessages } from './messages/en';
import { CELLS_AT_ONCE, signsOf } from './RegisterTable';
import { owes, type Pupil } from './register';
import { remarksOn, type WordColumn } from './tables';

interface Props {
  assignment: Assignment;
  pupils: Pupil[];
  words: WordColumn[];
  onPupil(pupil: Pupil): void;
}

/** So many words can be read across on a laptop. */
const MOST_UPRIGHT = 8;

/** One assignment: pupils by words, the hardest word first. Under it, who is missing and what was written. */
export function ResultsTable({ assignment, pupils, words, onPupil }: Props): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const step = Math.max(10, Math.min(100, Math.ceil(CELLS_AT_ONCE / (words.length || 1))));
  const [shown, setShown] = useState(step);
  const { id, language } = assignment;
  const rows = pupils.flatMap((pupil) => (pupil.tries.get(id) ?? []).map((one, nth) => ({ pupil, one, nth })));
  const missing = pupils.filter((pupil) => owes(pupil, assignment));
  const misspelt = words.filter(({ slips }) => slips.length > 0);
  return (
    <div class="one-assignment">
      {rows.length > 0 && (
        <section class="class-results" aria-label={t.results} style={{ '--columns': words.length }}>
          <table>
            <thead>
              <tr>
                <th scope="col">{t.resultColumns.pupil}</th>
                <th scope="col">{t.resultColumns.right}</th>
                {words.map(({ place, entry }) => (
                  <th
                    key={place}
                    scope="col"
                    class={words.length > MOST_UPRIGHT ? 'turned' : 'turned few'}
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
              {rows.slice(0, shown).map(({ pupil, one, nth }) => (
                <tr key={`${nth} ${pupil.name}`}>
                  <th scope="row">
                    <button type="button" onClick={() => onPupil(pupil)}>
                      <bdi translate={false}>{pupil.name}</bdi>
                      {(nth > 0 || one.attempt > 1) && (
                        <small>{[t.attempt(one.attempt), nth > 0 && t.notCounted].filter(Boolean).join(', ')}</small>
                      )}
                    </button>
                  </th>
                  <td title={remarksOn(one, t).join(', ') || undefined}>
                    {`${one.mark.right}/${one.mark.of}`}
                    {words.length === 0 && <sup>{signsOf([one])}</sup>}
                  </td>
                  {words.map(({ place }) => (
                    <td key={place} title={one.slips.get(place)}>
                      <MarkSign mark={one.marks[place]} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row" colSpan={2}>
                  {t.missedBy}
                </th>
                {words.map(({ place, missed }) => (
                  <td key={place}>{missed}</td>
                ))}
              </tr>
            </tfoot>
          </table>
          {rows.length > shown && (
            <Button kind="small" onClick={() => setShown(shown + 2 * step)}>
              {t.showMore(rows.length - shown)}
            </Button>
          )}
        </section>
      )}
      <div>
        {missing.length > 0 && (
          <p class="not-in">
            <span class="hint">{t.notHandedIn}:</span>{' '}
            <bdi translate={false}>{missing.map(({ name }) => name).join(' · ')}</bdi>
          </p>
        )}
        {misspelt.length > 0 && (
          <section>
            <h3>{t.whatTheyWrote}</h3>
            <dl class="slips" lang={language} translate={false}>
              {misspelt.map(({ place, entry, slips }) => (
                <div key={place}>
                  <dt>
                    <bdi>{entry.word}</bdi>
                  </dt>{' '}
                  <dd dir="auto">{slips.map(([text, count]) => `${text} ×${count}`).join(', ')}</dd>
                </div>
              ))}
            </dl>
          </section>
        )}
      </div>
    </div>
  );
}
