import { expect, test } from 'vitest';
import { median } from '../../scripts/median';
import { SKILLS } from '../../scripts/words/players';
import { loadPack } from '../../src/content/packs';
import { PLAYERS, simulate } from '../../src/modes/arcade/tuning';
import { byLand, walker } from '../../src/modes/journey/tuning';
import { SKILLS as RUNNERS, vocabularyOf } from '../../src/modes/run/tuning/mind';
import { playRuns } from '../../src/modes/run/tuning/runs';

const pack = await loadPack('en');
const casual = simulate(PLAYERS.casual, pack, 31);

test('a casual run lasts two to five minutes', () => {
  expect(casual.seconds).toBeGreaterThanOrEqual(120);
  expect(casual.seconds).toBeLessThanOrEqual(300);
});

test('both the clock and lost words end casual runs', () => {
  expect(casual.timedOut).toBeGreaterThan(0.25);
  expect(casual.timedOut).toBeLessThan(0.85);
});

test('skill scores at least three times what blind tapping does', () => {
  expect(simulate(PLAYERS.skilled, pack, 11).points).toBeGreaterThan(3 * simulate(PLAYERS.tapper, pack, 31).points);
});

test('the clock stops even a player who knows every word', () => {
  expect(simulate(PLAYERS.perfect, pack, 2).timedOut).toBe(1);
});

test('a casual player clears 85% of first tries in the first land and 35 to 60% in the last, with no wall between', () => {
  const lands = byLand(walker(pack, 'en', SKILLS.casual), 30);
  const mean = (stops, figure = 'cleared') => stops.reduce((sum, stop) => sum + stop[figure], 0) / stops.length;
  const cleared = lands.map((stops) => mean(stops));
  expect(cleared[0]).toBeGreaterThanOrEqual(0.85);
  expect(Math.abs(cleared[5] - 0.475)).toBeLessThanOrEqual(0.125);
  expect(Math.max(...cleared.slice(1).map((share, land) => cleared[land] - share))).toBeLessThan(0.25);
  expect(Math.min(...lands.flat().map((stop) => stop.cleared))).toBeGreaterThanOrEqual(0.2);
  expect(mean(lands[5], 'threeStars')).toBeLessThan(0.1);
});

// Weighing charms takes minutes, so these players choose by lot, and `npm run tune` shows the other aims.
test('nine in ten casual runs pass the first land, a won run takes 8 to 15 minutes, and Solve is a bet', () => {
  const vocabulary = vocabularyOf('en', pack);
  const play = (skill, timing, runs) => playRuns({ skill: { ...skill, care: 0 }, timing }, vocabulary, () => 0, runs);
  const points = (outcomes) => outcomes.reduce((sum, outcome) => sum + outcome.points, 0);
  expect(play(RUNNERS.casual, 'best', 150).filter(({ lands }) => lands > 0).length).toBeGreaterThanOrEqual(135);
  const [best, never, first] = ['best', 'never', 'first'].map((timing) => play(RUNNERS.skilled, timing, 60));
  const minutes = median(best.filter(({ won }) => won).map(({ seconds }) => seconds / 60));
  expect(Math.abs(minutes - 11.5)).toBeLessThanOrEqual(3.5);
  expect(points(best) / Math.max(points(never), points(first))).toBeGreaterThanOrEqual(1.25);
});
