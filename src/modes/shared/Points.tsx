import type { JSX } from 'preact';
import { useUi } from '../../ui/context';

/** What a won round has paid. */
export function Points(): JSX.Element | null {
  const score = useUi().frame.round?.view.score;
  return score ? <p class="points">+{score.total}</p> : null;
}
