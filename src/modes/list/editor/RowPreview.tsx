import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tidy } from '../../../core/alphabet';
import { newRound } from '../../../core/round';
import { CLASSIC } from '../../../core/rules';
import { viewOf } from '../../../core/view';
import { type CheckOptions, checkPair } from '../../../lists/entries/check';
import { BLANK, puzzleOf } from '../../../lists/entries/puzzle';
import type { ReadingMessages } from '../../../lists/messages/en';
import type { Skipped } from '../../../lists/reading';
import { useUi } from '../../../ui/context';
import type { ListMessages } from '../messages/en';
import type { Summary } from './reader.worker';
import type { TableRow } from './unsaved-edits';

interface Props {
  row: TableRow;
  options: CheckOptions;
  summary: Summary | undefined;
  /** From the last check of the whole table, so the row may have changed since. */
  skipped: Skipped | undefined;
}

/** What a row will be in the game: its blanks, what is given and what is told afterwards. Or why it will be skipped. */
export function RowPreview({ row, options, summary, skipped }: Props): JSX.Element | null {
  const { t } = useUi<ListMessages & ReadingMessages>();
  return useMemo(() => {
    if (!row.word.trim() && !row.clue.trim()) return null;
    const checked = checkPair(row, options.splitsNotes);
    if ('reason' in checked) return <small class="bad">{t.reasons[checked.reason]}</small>;
    if (
      skipped &&
      (skipped.reason === 'repeat' || skipped.reason === 'no-keyboard') &&
      tidy(row.word).startsWith(skipped.text)
    )
      return <small class="bad">{t.reasons[skipped.reason]}</small>;
    if (!summary) return null;
    const { entry, remarks } = checked;
    const { article, clue } = puzzleOf(entry, { ...options, language: summary.language });
    return (
      <>
        <bdi class="blanks" dir={summary.alphabet.rightToLeft ? 'rtl' : 'ltr'}>
          {viewOf(newRound(entry.word, summary.alphabet, CLASSIC, article)).pattern}
        </bdi>
        {entry.note && (
          <small>
            {t.afterRound} <bdi>{entry.note}</bdi>
          </small>
        )}
        {clue !== entry.clue && <small dir="auto">{clue ?? BLANK}</small>}
        {remarks.map((remark) => (
          <small key={remark}>{t.remarks[remark]}</small>
        ))}
      </>
    );
  }, [row, options, summary, skipped, t]);
}
