import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { viewOf } from '../../core/view';
import type { Failure, Reading } from '../../lists/reading';
import { useUi } from '../context';
import { Button } from '../kit/Button';

const PAGE = 50;

/** What a list reads as: every line that was skipped or changed, and every entry with its blanks. */
export function Preview({ outcome }: { outcome: Reading | Failure }): JSX.Element {
  const { t } = useUi();
  const skipped = outcome.skipped ?? [];
  const counts = [
    outcome.ok && t.wordCount(outcome.entries.length),
    skipped.length > 0 && t.skippedCount(skipped.length),
  ];
  return (
    <section class="reading" aria-label={t.preview}>
      {!outcome.ok && (
        <p class="problem" role="alert">
          {t.problems[outcome.problem]}
        </p>
      )}
      <p role="status">{counts.filter(Boolean).join(' · ')}</p>
      <Rows
        kind="remarks"
        items={skipped}
        row={({ line, text, reason }) => (
          <>
            {t.line(line)}: <bdi>{text}</bdi> <small>{t.reasons[reason]}</small>
          </>
        )}
      />
      {outcome.ok && (
        <Rows
          kind="remarks"
          items={outcome.notes}
          row={({ line, note }) => (
            <small>
              {t.line(line)}: {t.notes[note]}
            </small>
          )}
        />
      )}
      {outcome.ok && (
        <Rows
          kind="entries"
          items={outcome.entries}
          row={({ word, clue }) => (
            <>
              <bdi lang={outcome.language}>{word}</bdi>
              <span class="blanks" aria-hidden="true">
                {viewOf(newRound(word, outcome.alphabet, CLASSIC)).pattern}
              </span>
              <small dir="auto">{clue}</small>
            </>
          )}
        />
      )}
    </section>
  );
}

function Rows<T>({
  kind,
  items,
  row,
}: {
  kind: string;
  items: T[];
  row: (item: T) => ComponentChildren;
}): JSX.Element | null {
  const { t } = useUi();
  const [shown, setShown] = useState(PAGE);
  if (items.length === 0) return null;
  return (
    <>
      <ul class={kind}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{row(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button kind="small" onClick={() => setShown(shown + 4 * PAGE)}>
          {t.showMore(items.length - shown)}
        </Button>
      )}
    </>
  );
}
