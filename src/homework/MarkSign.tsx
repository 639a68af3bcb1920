import './results.css';
import type { JSX } from 'preact';
import { useUi } from '../ui/context';
import type { WordMark } from './marks';
import type { HomeworkMessages } from './messages/en';

/** A first attempt, as a sign that differs by its shape. The style sheet draws it. */
export function MarkSign({ mark }: { mark: string }): JSX.Element {
  return (
    <span
      class="mark"
      data-sign={mark}
      role="img"
      aria-label={useUi<HomeworkMessages>().t.firstAttempts[mark as WordMark]}
    />
  );
}
