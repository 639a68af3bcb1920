import './calendar.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { heldFor } from '../../app/state';
import { RESULTS } from '../../app/storage/keys';
import { underWay } from '../../core/game';
import type { Result } from '../../core/stats';
import { useUi } from '../../ui/context';
import { useLoaded } from '../../ui/kit/async';
import { Dialog } from '../../ui/kit/Dialog';
import { IconButton } from '../../ui/kit/Icon';
import { dateOf, dayOf } from '../shared/days';
import { daysWon } from './days';
import type { DailyMessages } from './messages/en';
import { type DailyGame, dayName, monthOf, roundId } from './rules';

const SIGNS = { won: '✓', late: '(✓)', lost: '✕', missed: '', today: '' };

/** The days of a month, at first that of the day `from`, with what became of their words. One that was missed can be played. */
export function CalendarDialog({ from, onClose }: { from: number; onClose: () => void }): JSX.Element | null {
  const { app, state, t, dispatch } = useUi<DailyMessages>();
  const { language, locale } = state.settings;
  const today = dayOf(app.world.date());
  const [shown, setShown] = useState(Math.min(from, today));
  const results = useLoaded(
    () => app.world.saves.readOwn(state.player.id, `${RESULTS}daily-${language}-`),
    [state.reads, language],
  );
  if (!results) return null;
  const inStreak = new Set(daysWon(state.progress, language));
  const weeks = monthOf(shown);
  const days = weeks.flat().filter((day) => day !== undefined);
  const [first = 0, last = 0] = [days[0], days.at(-1)];
  const named = (day: number, parts: Intl.DateTimeFormatOptions): string =>
    new Date(dateOf(day)).toLocaleDateString(locale, { ...parts, timeZone: 'UTC' });
  const [held, past] = [undefined, today].map((day) => heldFor(state, { mode: 'daily', day }) as DailyGame | undefined);
  const isBegun = (day: number): boolean =>
    [held, past].some((game) => game?.day === day && underWay(game)) ||
    Boolean(past?.tries?.some((tried) => tried.day === day));
  const play = (day: number): void => {
    // A word that was begun on its day is finished as that day's.
    const own = day === today || (held?.day === day && underWay(held));
    void dispatch({ type: 'open', start: { mode: 'daily', day: own ? undefined : day } });
    onClose();
  };
  const cell = (day: number): JSX.Element => {
    const number = day - first + 1;
    if (day < 0 || day > today) return <span>{number}</span>;
    const result = results.get(RESULTS + roundId(language, day)) as Result | undefined;
    const outcome = inStreak.has(day)
      ? 'won'
      : result
        ? result.won
          ? 'late'
          : 'lost'
        : day === today
          ? 'today'
          : 'missed';
    const begun = !result && isBegun(day);
    const label = `${dayName(day, locale)}, ${begun ? t.underWay : t.dayOutcomes[outcome]}`;
    return SIGNS[outcome] ? (
      <span class={outcome} role="img" aria-label={label} title={label}>
        {number}
        <small>{SIGNS[outcome]}</small>
      </span>
    ) : (
      <button type="button" class={outcome} aria-label={label} onClick={() => play(day)}>
        {number}
        {begun && <small>…</small>}
      </button>
    );
  };
  return (
    <Dialog title={t.calendar} onClose={onClose}>
      <p class="hint">{t.calendarHint}</p>
      <div class="pager">
        <IconButton
          icon="back"
          label={t.previousMonth}
          repeats
          disabled={first <= 0}
          onClick={() => setShown(first - 1)}
        />
        <h3 aria-live="polite">{named(shown, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          icon="onward"
          label={t.nextMonth}
          repeats
          disabled={last >= today}
          onClick={() => setShown(last + 1)}
        />
      </div>
      <table class="calendar">
        <thead>
          <tr>
            {weeks[1]?.map((day = 0) => (
              <th key={day} scope="col">
                {named(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column}>{day !== undefined && cell(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        {(['won', 'late', 'lost'] as const).map((outcome) => `${SIGNS[outcome]} ${t.dayOutcomes[outcome]}`).join(' · ')}
      </p>
    </Dialog>
  );
}
