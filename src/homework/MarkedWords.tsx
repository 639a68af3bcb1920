import type { JSX } from 'preact';
import { type Entry, idOf } from '../core/deck';
import { withNote } from '../lists/entries/note';
import { MarkSign } from './MarkSign';
import type { WordMark } from './marks';

export interface MarkedWord {
  entry: Entry;
  mark?: WordMark;
  /** What was written instead. */
  slip?: string;
  remark?: string | false;
}

export function MarkedWords({
  label,
  language,
  words,
}: {
  label: string;
  language: string;
  words: MarkedWord[];
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by keyboard once it has the focus
    <ul class="marked" aria-label={label} tabIndex={0}>
      {words.map(({ entry, mark, slip, remark }) => (
        <li key={idOf(entry)}>
          <MarkSign mark={mark} />
          <div>
            <span lang={language} translate={false}>
              <bdi>{withNote(entry)}</bdi> {slip && <del dir="auto">{slip}</del>}
            </span>{' '}
            {remark && <small class="good">{remark}</small>}
            <small class="hint" dir="auto">
              {entry.clue}
            </small>
          </div>
        </li>
      ))}
    </ul>
  );
}
