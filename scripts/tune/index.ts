// Prints the table of Arcade runs in docs/modes.md.
import { unpack } from '../../src/content/words';
import { compile } from '../words/compile';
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
