import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type DailyGame, dailyStreak, dateOf, minutesLeftOf, trailOf } from '../core/daily';
import type { View } from '../core/view';
import { useUi } from './context';
import { Button } from './kit/Button';
import { Copyable, gameAddress } from './kit/Copyable';
import { Dialog } from './kit/Dialog';

function useMinutesLeft({ day }: DailyGame): number {
  const { world } = useUi().app;
  const [now, setNow] = useState(world.date());
  useEffect(() => {
    const timer = setInterval(() => setNow(world.date()), 20_000);
    return () => clearInterval(timer);
  }, [world]);
  return minutesLeftOf(day, now);
}

export function DailyStanding({ game }: { game: DailyGame }): JSX.Element {
  const { state, t } = useUi();
  const minutes = useMinutesLeft(game);
  const streak = dailyStreak(state.days[game.round.alphabet.language] ?? [], game.day);
  const parts = [
    streak > 0 && t.dailyStreak(streak),
    minutes > 0 && t.nextDaily(Math.floor(minutes / 60), minutes % 60),
  ];
  return <p>{parts.filter(Boolean).join(' · ')}</p>;
}

export function DailyActions({ game, view }: { game: DailyGame; view: View }): JSX.Element {
  const { t, dispatch } = useUi();
  const [sharing, setSharing] = useState(false);
  const passed = useMinutesLeft(game) === 0;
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
