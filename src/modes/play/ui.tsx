import type { JSX } from 'preact';
import { progressOf } from '../../app/results';
import { useUi } from '../../ui/context';
import type { ModeUi } from '../shared/mode-ui';
import { StreakSummary } from '../shared/result';
import { FLAWLESS_FOR_OFFER, levelAbove, type Mastery, type PlayGame } from './rules';

/** Once for each level, a run of flawless words is met with an offer of the next in place of the score. */
function Summary({ game }: { game: PlayGame }): JSX.Element {
  const { state, t, dispatch } = useUi();
  const level = levelAbove(game.level);
  const offered = (progressOf(state, game) as Mastery | undefined)?.offeredAfter === game.id;
  if (!level || !offered || state.settings.level !== game.level) return <StreakSummary game={game} />;
  const accept = (): unknown =>
    dispatch({ type: 'settings', change: { level } }).then(() => dispatch({ type: 'next' }));
  return (
    <>
      <p>
        <button type="button" class="pill prompt" onClick={accept}>
          {t.levelOffer(FLAWLESS_FOR_OFFER, t.levels[level])}
        </button>
      </p>
      <p class="sum">{t.levelStreak}</p>
    </>
  );
}

export const playUi: ModeUi<PlayGame> = { Summary };
