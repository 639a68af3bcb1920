import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HomeworkMessages } from '../../../homework/messages/en';
import type { ReadingMessages } from '../../../lists/messages/en';
import type { Remarked, Skipped } from '../../../lists/reading';
import { useUi } from '../../../ui/context';
import type { ListMessages } from '../messages/en';
import { type JobResult, successOf } from './reader';

const FIRST = 3;
const MORE = 50;

interface JobResults {
  parsing: JobResult<'parse'> | undefined;
  checking: JobResult<'summarise'> | undefined;
}

type Either = JobResults[keyof JobResults];

export function skippedIn(outcome: Either): Skipped[] {
  return (outcome !== 'failed' && outcome?.skipped) || [];
}

/** Each kind of remark once, at its first line. */
function remarksIn(outcome: Either): (Remarked & { others: number })[] {
  const kinds = new Map<string, Remarked & { others: number }>();
  for (const { line, remark } of successOf(outcome)?.remarks ?? []) {
    const first = kinds.get(remark);
    if (first) first.others += 1;
    else kinds.set(remark, { line, remark, others: 0 });
  }
  return [...kinds.values()];
}

/** Why a list cannot be read, what was skipped, and what was changed. One in the table leads to its row. */
export function Problems({
  parsing,
  checking,
  fromFile,
  onSeek,
}: JobResults & { fromFile: boolean; onSeek(row: number): void }): JSX.Element | null {
  const { t } = useUi<HomeworkMessages & ListMessages & ReadingMessages>();
  const [shown, setShown] = useState(FIRST);
  const failureOf = (outcome: Either, failed: string): string | undefined =>
    outcome === 'failed' ? failed : outcome && !outcome.ok ? t.problems[outcome.problem] : undefined;
  const empty = !checking && successOf(parsing)?.pairs.length === 0;
  const failure =
    failureOf(parsing, fromFile ? t.decoderMissing : t.faults.loading) ??
    failureOf(checking, t.faults.loading) ??
    (empty ? t.problems['no-words'] : undefined);
  const where = (line: number, inTable: boolean): JSX.Element =>
    inTable ? (
      <button type="button" class="link" onClick={() => onSeek(line - 1)}>
        {t.row(line)}
      </button>
    ) : (
      <span>{t.line(line)}:</span>
    );
  const both = [checking, parsing];
  const count = skippedIn(checking).length + skippedIn(parsing).length;
  const skipped = both.flatMap((outcome) =>
    skippedIn(outcome)
      .slice(0, shown)
      .map((one) => ({ ...one, inTable: outcome === checking })),
  );
  const remarks = both.flatMap((outcome) =>
    remarksIn(outcome).map((one) => ({ ...one, inTable: outcome === checking })),
  );
  if (!failure && count + remarks.length === 0) return null;
  return (
    <section class="problems" aria-label={t.toCheck}>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      {count > 0 && (
        <ul class="remarks skipped">
          {skipped.slice(0, shown).map(({ line, text, reason, inTable }, index) => (
            <li key={index}>
              {where(line, inTable)} <bdi>{text}</bdi> <small>– {t.reasons[reason]}</small>
            </li>
          ))}
          {count > shown && (
            <li>
              <button type="button" class="link" onClick={() => setShown(shown + MORE)}>
                {t.showMore(count - shown)}
              </button>
            </li>
          )}
        </ul>
      )}
      {remarks.length > 0 && (
        <ul class="remarks">
          {remarks.map(({ line, remark, others, inTable }) => (
            <li key={remark}>
              {where(line, inTable)}{' '}
              <small>
                {others > 0 && `(+${others}) `}
                {t.remarks[remark]}
              </small>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** How many words there are, and how many lines give none. */
export function Tally({ parsing, checking, busy }: JobResults & { busy: boolean }): JSX.Element {
  const { t } = useUi<HomeworkMessages & ListMessages & ReadingMessages>();
  const skipped = skippedIn(parsing).length + skippedIn(checking).length;
  return (
    <div class="tally" role="status">
      <span>{busy ? t.reading : checking !== 'failed' && checking?.ok && t.wordCount(checking.count)}</span>{' '}
      {!busy && skipped > 0 && <span class="bad">{t.skippedCount(skipped)}</span>}
    </div>
  );
}
