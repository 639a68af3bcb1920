// Prints the tables of Arcade runs in docs/modes.md, and of the Journey in docs/journey.md.
import { unpack } from '../../src/content/words';
import { compile } from '../words/compile';
import { SKILLS } from '../words/players';
import { byLand, type Tries, walker } from './journey';
import { PLAYERS, type Player, simulate } from './runs';

const RUNS = Number(process.argv[2] ?? 1000);
const pack = unpack(compile('en'));

console.log('| Player | A guess | Run | Longest | Words | Points | Ended by the clock | Points, relaxed |');
console.log('|---|---|---|---|---|---|---|---|');
for (const [name, player] of Object.entries<Player>(PLAYERS)) {
  const { seconds, longestSeconds, words, points, timedOut } = simulate(player, pack, RUNS);
  // With no clock, a player who never misses never stops.
  const relaxed = player.skill ? simulate(player, pack, RUNS, true).points : 'endless';
  const times = [player.thinkMs / 1000, seconds, longestSeconds].map((time) => `${time} s`);
  console.log(`| ${[name, ...times, words, points, `${Math.round(timedOut * 100)}%`, relaxed].join(' | ')} |`);
}
console.log(`\nMedians of ${RUNS} seeded runs each, on the English words.`);

const tries = Math.ceil(RUNS / 5);
const percent = (stops: Tries[], figure: keyof Tries): number =>
  stops.reduce((sum, stop) => sum + stop[figure], 0) * 10;
const walks = (['en', 'de', 'ru', 'nl'] as const).map((language) =>
  byLand(walker(language === 'en' ? pack : unpack(compile(language)), language, SKILLS.casual), tries),
);
const skilled = byLand(walker(pack, 'en', SKILLS.skilled), tries);
console.log(
  '\n| Land | Casual clears | Its hardest stop | Casual ★★★ | Skilled clears | Skilled ★★★ | Guesses | Casual clears in de, ru, nl |',
);
console.log('|---|---|---|---|---|---|---|---|');
for (const [land, stops] of (walks[0] ?? []).entries()) {
  const shares = [
    percent(stops, 'cleared'),
    Math.min(...stops.map(({ cleared }) => cleared * 100)),
    percent(stops, 'threeStars'),
    percent(skilled[land] ?? [], 'cleared'),
    percent(skilled[land] ?? [], 'threeStars'),
  ].map((share) => `${Math.round(share)}%`);
  const others = walks.slice(1).map((walk) => `${Math.round(percent(walk[land] ?? [], 'cleared'))}%`);
  console.log(
    `| ${[land + 1, ...shares, Math.round(percent(stops, 'guesses') / 100), others.join(', ')].join(' | ')} |`,
  );
}
console.log(`\n${tries} seeded first tries at each stop.`);
