import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isWon } from '../../core/game';
import { useUi } from '../../ui/context';
import { Button } from '../../ui/kit/Button';
import { IconButton } from '../../ui/kit/Icon';
import type { PageParts } from '../../ui/parts';
import { dayOf } from '../shared/days';
import { CalendarDialog } from './calendar';
import { CALENDAR_ICON, dailyStreak, daysWon, isDone } from './days';
import { ResultDialog } from './dialog';
import type { DailyMessages } from './messages/en';
import { type DailyGame, dayName, minutesLeftOf } from './rules';

function Corner({ game }: { game: DailyGame }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={CALENDAR_ICON} label={useUi<DailyMessages>().t.calendar} onClick={() => setOpen(true)} />
      {open && <CalendarDialog from={game.day} onClose={() => setOpen(false)} />}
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
  const { app, state, t } = useUi<DailyMessages>();
  const minutes = useMinutesLeft(game);
  const won = daysWon(state.progress, game.round.alphabet.language);
  // After an older word the streak is yesterday's, which today's word can still carry on.
  const streak = dailyStreak(won, Math.max(game.day, dayOf(app.world.date()) - 1));
  if (minutes > 0)
    return <p>{streak > 0 ? t.dailyStreak(streak) : t.nextDaily(Math.floor(minutes / 60), minutes % 60)}</p>;
  const parts = [
    dayName(game.day, state.settings.locale),
    isWon(game) && !game.late && !won.includes(game.day) && t.tooLate,
    streak > 0 && !game.late && t.dailyStreak(streak),
  ];
  return <p>{parts.filter(Boolean).join(' · ')}</p>;
}

const MAIN = { kind: 'main', takesFocus: true };

function Actions({ game }: { game: DailyGame }): JSX.Element {
  const { app, state, t, dispatch } = useUi<DailyMessages>();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const todayWaits = useMinutesLeft(game) === 0 && !isDone(state, dayOf(app.world.date()));
  return (
    <>
      <Button {...(!todayWaits && MAIN)} onClick={() => setOpen(true)}>
        {game.late ? t.anotherDay : t.share}
      </Button>
      {todayWaits && (
        <Button {...MAIN} onClick={() => dispatch({ type: 'open', start: { mode: 'daily' } })}>
          {t.todaysWord}
        </Button>
      )}
      {open &&
        (game.late ? <CalendarDialog from={game.day} onClose={close} /> : <ResultDialog game={game} onClose={close} />)}
    </>
  );
}

export const page: PageParts<DailyGame> = {
  Corner,
  Summary,
  Actions,
};
