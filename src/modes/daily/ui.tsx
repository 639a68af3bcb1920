import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { progressOf } from '../../app/results';
import { viewOf } from '../../core/view';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { Copyable, gameAddress } from '../../ui/kit/Copyable';
import { Dialog } from '../../ui/kit/Dialog';
import type { ModeUi } from '../shared/mode-ui';
import { Sum } from '../shared/result';
import { type DailyGame, dailyStreak, dateOf, minutesLeftOf, trailOf } from './rules';

function useMinutesLeft({ day }: DailyGame): number {
  const { world } = useUi().app;
  const [now, setNow] = useState(world.date());
  useEffect(() => {
    const timer = setInterval(() => setNow(world.date()), 20_000);
    return () => clearInterval(timer);
  }, [world]);
  return minutesLeftOf(day, now);
}

function Summary({ game }: { game: DailyGame }): JSX.Element {
  const { state, t } = useUi();
  const minutes = useMinutesLeft(game);
  const streak = dailyStreak((progressOf(state, game) as number[] | undefined) ?? [], game.day);
  const parts = [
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
  const view = viewOf(game.round);
  const trail = trailOf(game.round).map((hit) => (hit ? '🟩' : '❌'));
  const result = [
    `Hangman ${dateOf(game.day)} (${game.round.alphabet.language})`,
    `${trail.join('')} ${view.outcome === 'won' ? `🎉 ${view.lives}/${view.allowance} ❤️` : '💔'}`,
    gameAddress(),
  ];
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
      {sharing && (
        <Dialog title={t.daily} onClose={() => setSharing(false)}>
          <Copyable label={t.share} text={result.join('\n')} />
        </Dialog>
      )}
    </>
  );
}

export const dailyUi: ModeUi<DailyGame> = {
  menu: { icon: 'calendar', name: (t) => t.daily, start: { mode: 'daily' } },
  Summary,
  Actions,
};
