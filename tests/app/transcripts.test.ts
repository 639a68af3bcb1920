// What a player sees, hears and is told in each mode, move by move. A change here is a change of the game.
import { expect, test } from 'vitest';
import { cuesFor } from '../../src/app/present/sounds';
import { CLASSIC } from '../../src/core/rules';
import { playing } from './page';

const SETTINGS = {
  classic: { level: 'easy' },
  'medium French': { level: 'medium', language: 'fr', locale: 'fr', picture: 'snowman', keyboard: 'alphabetical' },
  'house rules': { level: 'easy', rules: { ...CLASSIC, turns: 20, reveal: 1, repeatsCost: true } },
};

const STARTS = [
  { mode: 'play' },
  { mode: 'arcade', relaxed: false },
  { mode: 'daily' },
  { mode: 'evil', level: 'easy' },
  { mode: 'list', list: 'pets' },
  { mode: 'match', entry: { word: 'piano', clue: 'It has keys' } },
  { mode: 'class', list: 'pets', teams: 3, picture: 'balloons' },
];

function line({ screen, picture, tiles, round }) {
  const { view, language, paused, large, glance, points, combo, clock, banner } = round ?? {};
  const verdicts = Object.entries(view?.verdicts ?? {}).map(([key, verdict]) =>
    verdict === 'hit' ? key.toUpperCase() : key,
  );
  const word = tiles.map(({ kind, text }) => `${kind[0]}${text}`).join(' ');
  const time = clock && { left: clock.remainingMs, full: clock.fullMs, running: clock.running };
  const rest = { language, paused, large, glance: glance?.toFixed(2), points, combo, clock: time, banner };
  return `${screen} ${picture} [${word}] ${view?.lives}/${view?.allowance} ${verdicts.sort().join('')} ${JSON.stringify(rest)}`;
}

test.each(Object.entries(SETTINGS))('%s', async (name, settings) => {
  const lines = [];
  for (const start of STARTS) {
    const { device, page } = await playing(start, settings);
    let cues = [];
    page.app.subscribe((state, events) => cues.push(...cuesFor(state, events)));
    const record = async (label, action) => {
      device.uptime += 1300;
      await action();
      const sounds = cues.map(({ effect, ms = 0, rate = 1 }) => `${effect}@${ms}x${rate.toFixed(2)}`);
      lines.push(`${label}: ${line(page.frame)}`, ...page.said.splice(0).map((text) => `  says ${text}`));
      if (sounds.length > 0) lines.push(`  sounds ${sounds.join(' ')}`);
      cues = [];
    };
    const next = () => (start.mode === 'match' ? page.open({ ...start, entry: { word: 'ice cream' } }) : page.next());
    const finish = () => page.type(page.game.round.alphabet.keys).then(() => page.said.splice(0, page.said.length - 1));
    lines.push(`\n# ${JSON.stringify(start)}`);
    await record('open', () => {});
    await record('win', page.win);
    await record('next', next);
    await record('win', page.win);
    await record('next', next);
    for (const move of ['clue', 'hint', 'sweep'])
      await record(move, () => page.move(move === 'hint' && start.mode === 'arcade' ? 'open' : move));
    await record('miss', () => page.miss());
    await record('undo', () => page.move('undo'));
    await record('repeat', () => page.type('ee'));
    await record('solve', () => page.do({ type: 'draft', edit: 'start' }, { type: 'letter', key: 'o' }));
    await record('check', () => page.do({ type: 'draft', edit: 'submit' }, { type: 'draft', edit: 'cancel' }));
    await record('pause', () => page.do({ type: 'clock', command: 'pause' }));
    await record('resume', () => page.do({ type: 'clock', command: 'resume' }));
    await record('every key', finish);
    await record('next', next);
    device.uptime += 52_000;
    await record('wait', () => page.do({ type: 'clock', command: 'tick' }));
    await record('give up', () => page.move('give-up'));
    await record('menu', () => page.do({ type: 'menu' }));
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`../fixtures/transcripts/${name.replace(' ', '-')}.txt`);
});
