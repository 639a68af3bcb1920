import type { JSX } from 'preact';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import type { PageParts } from '../../ui/parts';
import { Points } from '../shared/Points';
import { streakSoFar } from '../shared/streak';
import type { PlayMessages } from './messages/en';
import { FLAWLESS_FOR_OFFER, levelAbove, type Mastery, masteryKey, type PlayGame } from './rules';

function StreakSummary({ game }: { game: PlayGame }): JSX.Element {
  const { t } = useUi<PlayMessages>();
  const { wins, points } = streakSoFar(game);
  return (
    <>
      <Points />
      {isWon(game) ? wins > 1 && <p>{t.streak(wins)}</p> : wins > 0 && <p>{t.streakEnded(wins, points)}</p>}
    </>
  );
}

/** After several flawless words in a row, the next level is offered instead of the score. That happens once a level. */
function Summary({ game }: { game: PlayGame }): JSX.Element {
  const { state, t, dispatch } = useUi<PlayMessages>();
  const level = levelAbove(game.level);
  const offered = (state.progress[masteryKey(game)] as Mastery | undefined)?.offeredAfter === game.id;
  if (!level || !offered || state.settings.level !== game.level) return <StreakSummary game={game} />;
  const accept = (): unknown =>
    dispatch({ type: 'settings', change: { level } }).then(() => dispatch({ type: 'next' }));
  return (
    <button type="button" class="pill prompt" onClick={accept}>
      {t.levelOffer(FLAWLESS_FOR_OFFER, t.levels[level])} <small>{t.levelStreak}</small>
    </button>
  );
}

export const page: PageParts<PlayGame> = { Summary };
