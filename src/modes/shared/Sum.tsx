import type { JSX } from 'preact';
import { useUi } from '../../ui/context';

/** The score of a won round, as the sum that it is. */
export function Sum(): JSX.Element | null {
  const { t, frame } = useUi();
  const [score, names] = [frame.round?.view.score, t.scoreParts];
  if (!score) return null;
  return (
    <p class="sum">
      {names.letters} {score.letters} + {names.lives} {score.lives} + {names.combo} {score.combo}
      {score.help > 0 && ` − ${names.help} ${score.help}`} = <b>{score.total}</b>
    </p>
  );
}
