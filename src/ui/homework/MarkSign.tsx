import '../styles/results.css';
import type { JSX } from 'preact';
import type { WordMark } from '../../core/homework';
import { useUi } from '../context';

/** A first attempt, as a sign that differs by its shape. The style sheet draws it. */
export function MarkSign({ mark }: { mark: string }): JSX.Element {
  return <span class="mark" data-sign={mark} role="img" aria-label={useUi().t.firstAttempts[mark as WordMark]} />;
}
