import { afterEach, expect, test, vi } from 'vitest';
import { indexIn } from '../../src/content/schedules';
import { dailyStreak } from '../../src/modes/daily/days';
import { minutesLeftOf, monthOf, stillStands, trailOf } from '../../src/modes/daily/rules';
import { dateOf, dayOf } from '../../src/modes/shared/days';
import { GIVE_UP, HINT, played, solve, start } from '../core/rounds';

// Clock changes of an hour, of half an hour and at midnight; an offset of 45 minutes; both sides of the date line.
const ZONES = [
  'America/New_York',
  'Australia/Lord_Howe',
  'America/Santiago',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
];
const HOUR = 3_600_000;
const travelTo = (zone: string) => vi.stubEnv('TZ', zone);

afterEach(() => vi.unstubAllEnvs());

test.each(ZONES)('for ten years in %s the day is the local date, and ends when the countdown does', (timeZone) => {
  travelTo(timeZone);
  const calendar = new Intl.DateTimeFormat('sv', { timeZone });
  const faults = [];
  const days = new Set();
  for (let time = Date.UTC(2026, 11, 1); time < Date.UTC(2036, 11, 5); time += 17 * HOUR) {
    const day = dayOf(new Date(time));
    const midnight = time + minutesLeftOf(day, new Date(time)) * 60_000;
    const turns = dayOf(new Date(midnight - 1)) === day && dayOf(new Date(midnight)) === day + 1;
    if (dateOf(day) !== calendar.format(time) || !turns) faults.push(new Date(time));
    days.add(day);
  }
  expect(faults).toEqual([]);
  expect(days.size).toBeGreaterThan(3653);
});

test('half past midnight after a 23-hour day is a new day', () => {
  travelTo('America/New_York');
  expect(dateOf(dayOf(new Date('2022-03-14T00:30-04:00')))).toBe('2022-03-14');
  const eve = new Date('2022-03-13T00:00-05:00');
  expect(minutesLeftOf(dayOf(eve), eve)).toBe(23 * 60);
});

test('a word won in Rome after midnight holds in New York until that date has passed there', () => {
  travelTo('Europe/Rome');
  const day = dayOf(new Date('2027-05-02T00:30+02:00'));
  travelTo('America/New_York');
  const landed = new Date('2027-05-01T23:00-04:00');
  expect([dayOf(landed), minutesLeftOf(day, landed)]).toEqual([day - 1, 25 * 60]);
  expect(minutesLeftOf(day, new Date('2027-05-03T09:00-04:00'))).toBe(0);
});

test('every schedule starts on 1 December 2026 and wraps round both ways', () => {
  expect(dayOf(new Date(2026, 11, 1))).toBe(0);
  expect([-1, 0, 299, 300].map((day) => indexIn(300, day))).toEqual([299, 0, 299, 0]);
});

test('a streak counts back to the first day not won', () => {
  expect([7, 8, 3].map((day) => dailyStreak([7, 3, 5, 6, 6], day))).toEqual([3, 0, 1]);
});

test('the trail tells only whether each guess found something', () => {
  expect(trailOf(played(start('planet'), 'pz', HINT, solve('plates'), solve('planet')))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(trailOf(played(start('planet'), GIVE_UP))).toEqual([]);
});

test('a finished word stands through its day and a flight back over midnight; a begun one until it is finished', () => {
  const on = (round) => [8, 9, 10, 11].map((today) => stillStands({ day: 10, round }, today));
  expect(on(played(start('cat'), 'cat'))).toEqual([false, true, true, false]);
  expect(on(played(start('cat'), 'c'))).toEqual([true, true, true, true]);
});

test('a month is laid out in weeks from Monday', () => {
  // 1 December 2026 is a Tuesday, and February 2027 is four whole weeks.
  expect(monthOf(20)[0]).toEqual([undefined, 0, 1, 2, 3, 4, 5]);
  expect(monthOf(20).at(-1)).toEqual([27, 28, 29, 30, undefined, undefined, undefined]);
  expect(monthOf(70).flat()).toEqual(Array.from({ length: 28 }, (_, n) => 62 + n));
});
