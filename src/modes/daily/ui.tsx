import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { progressOf } from '../../app/results';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { Button } from '../../ui/kit/Button';
import type { ModeUi } from '../shared/mode-ui';
import { Sum } from '../shared/result';
import { type DailyGame, dailyStreak, dayName, dayOf, minutesLeftOf } from './rules';

const ResultDialog = lazy(async () => (await import('./dialog')).ResultDialog);

function useMinutesLeft({ day }: DailyGame): number {
  const { world } = useUi().app;
  const [now, setNow] = useState(world.date());
  useLayoutEffect(() => {
    const timer = setInterval(() => setNow(world.date()), 20_000);
    return () => clearInterval(timer);
  }, [world]);
  return minutesLeftOf(day, now);
}

function Summary({ game }: { game: DailyGame }): JSX.Element {
  const { app, state, t } = useUi();
  const minutes = useMinutesLeft(game);
  const won = (progressOf(state, game) as number[] | undefined) ?? [];
  // After an older word the streak is yesterday's, which today's word can still carry on.
  const streak = dailyStreak(won, Math.max(game.day, dayOf(app.world.date()) - 1));
  const parts = [
    dayName(game.day, state.settings.locale),
    isWon(game) && !won.includes(game.day) && t.tooLate,
    streak > 0 && t.dailyStreak(streak),
    minutes > 0 && t.nextDaily(Math.floor(minutes / 60), minutes % 60),
  ];
  return (
    <>
      <Sum />
      <p>{parts.filter(Boolean).join(' · ')}</p>
    </>
  );
}

function Actions({ game }: { game: DailyGame }): JSX.Element {
  const { t, dispatch } = useUi();
  const [sharing, setSharing] = useState(false);
  const passed = useMinutesLeft(game) === 0;
  return (
    <>
      {passed ? (
        <Button onClick={() => dispatch({ type: 'next' })}>{t.todaysWord}</Button>
      ) : (
        <Button onClick={() => dispatch({ type: 'menu' })}>{t.menu}</Button>
      )}
      <Button kind="main" first onClick={() => setSharing(true)}>
        {t.share}
      </Button>
      {sharing && <ResultDialog game={game} onClose={() => setSharing(false)} />}
    </>
  );
}

export const dailyUi: ModeUi<DailyGame> = {
  menu: { icon: 'calendar', name: (t) => t.daily, start: { mode: 'daily' } },
  Summary,
  Actions,
};
