import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { progressOf } from '../../app/results';
import { heldFor } from '../../app/state';
import { isOver, isWon } from '../../core/game';
import { type Ui, useUi } from '../../ui/context';
import { lazy } from '../../ui/kit/async';
import { type Badge, Button } from '../../ui/kit/Button';
import { IconButton } from '../../ui/kit/Icon';
import type { ModeUi } from '../shared/mode-ui';
import { type DailyGame, dailyStreak, dayName, dayOf, minutesLeftOf } from './rules';

const ResultDialog = lazy(async () => (await import('./dialog')).ResultDialog);

const CalendarDialog = lazy(async () => (await import('./calendar')).CalendarDialog);

/** A tick once today's word is played, and the streak while it lives. */
function badge({ app, state, t }: Ui): Badge | undefined {
  const today = dayOf(app.world.date());
  const won = (state.progress[`days/${state.settings.language}`] as number[] | undefined) ?? [];
  const held = heldFor(state, { mode: 'daily' }) as DailyGame | undefined;
  const done = won.includes(today) || (held?.day === today && isOver(held));
  const streak = dailyStreak(won, done ? today : today - 1);
  const sign = [done && '✓', streak > 0 && streak].filter(Boolean).join(' ');
  const said = [done && t.playedToday, streak > 0 && t.dailyStreak(streak)].filter(Boolean).join('. ');
  return sign ? { sign, said } : undefined;
}

function Corner(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="calendar" label={useUi().t.calendar} onClick={() => setOpen(true)} />
      {open && <CalendarDialog onClose={() => setOpen(false)} />}
    </>
  );
}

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
    isWon(game) && !game.late && !won.includes(game.day) && t.tooLate,
    streak > 0 && !game.late && t.dailyStreak(streak),
  ];
  return (
    <>
      <p>{parts.filter(Boolean).join(' · ')}</p>
      {minutes > 0 && <p>{t.nextDaily(Math.floor(minutes / 60), minutes % 60)}</p>}
    </>
  );
}

const MAIN = { kind: 'main', first: true };

function Actions({ game }: { game: DailyGame }): JSX.Element {
  const { t, dispatch } = useUi();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const passed = useMinutesLeft(game) === 0;
  return (
    <>
      {!passed && <Button onClick={() => dispatch({ type: 'menu' })}>{t.menu}</Button>}
      <Button {...(!passed && MAIN)} onClick={() => setOpen(true)}>
        {game.late ? t.anotherDay : t.share}
      </Button>
      {passed && (
        <Button {...MAIN} onClick={() => dispatch({ type: 'open', start: { mode: 'daily' } })}>
          {t.todaysWord}
        </Button>
      )}
      {open && (game.late ? <CalendarDialog onClose={close} /> : <ResultDialog game={game} onClose={close} />)}
    </>
  );
}

export const dailyUi: ModeUi<DailyGame> = {
  menu: { icon: 'calendar', name: (t) => t.daily, start: { mode: 'daily' }, badge },
  Corner,
  Summary,
  Actions,
};
