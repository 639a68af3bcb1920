import './results.css';
import type { JSX } from 'preact';
import { useUi } from '../ui/context';
import type { WordMark } from './marks';
import type { HomeworkMessages } from './messages/en';

/** A first attempt, as a sign that differs by its shape. The style sheet draws it. */
export function MarkSign({ mark = '-' }: { mark?: WordMark }): JSX.Element {
  const { t } = useUi<HomeworkMessages>();
  const shown = mark === 's' || mark === 'm';
  const sign = ({ s: 'w', m: 'l', x: '-' } as const)[mark as 's'] ?? (mark as 'w');
  const label = shown ? `${t.firstAttempts[sign]}, ${t.counts.shown}` : t.firstAttempts[sign];
  return <span class="mark" data-sign={sign} data-shown={shown || undefined} role="img" aria-label={label} />;
}
