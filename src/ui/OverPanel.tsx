import type { JSX } from 'preact';
import type { AnyGame } from '../app/state';
import type { Score } from '../core/score';
import { streakSoFar } from '../core/streak';
import { viewOf } from '../core/view';
import { useUi } from './context';

export function OverPanel({ game }: { game: AnyGame }): JSX.Element {
  const { t, dispatch } = useUi();
  const { score, pattern } = viewOf(game.round);
  const { wins, points } = streakSoFar(game);
  return (
    <div class="panel result">
      <h2 class={score ? 'won' : 'lost'}>{score ? t.won : t.lost}</h2>
      <p class="meaning">
        <b lang={game.round.alphabet.language}>{pattern}</b>
        {game.meaning && ` · ${game.meaning}`}
      </p>
      {score && <Sum score={score} />}
      {score && wins > 1 && <p>{t.streak(wins)}</p>}
      {!score && wins > 0 && <p>{t.streakEnded(wins, points)}</p>}
      <div class="actions">
        <button type="button" class="button" onClick={() => dispatch({ type: 'menu' })}>
          {t.menu}
        </button>
        <button type="button" class="button main" data-main onClick={() => dispatch({ type: 'next' })}>
          {t.next}
        </button>
      </div>
    </div>
  );
}

/** The score as the sum that it is. */
function Sum({ score }: { score: Score }): JSX.Element {
  const { scoreParts: names } = useUi().t;
  return (
    <p class="sum">
      {names.letters} {score.letters} + {names.lives} {score.lives} + {names.combo} {score.combo}
      {score.help > 0 && ` − ${names.help} ${score.help}`} = <b>{score.total}</b>
    </p>
  );
}
