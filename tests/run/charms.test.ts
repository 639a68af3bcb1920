// Each charm as a scenario: moves in a known word, and what every guess pays.
import { expect, test } from 'vitest';
import { loadDrawing } from '../../src/content/drawings';
import { alphabetFor } from '../../src/content/languages';
import { stateOf } from '../../src/core/round';
import { viewOf } from '../../src/core/view';
import { CHARM_NAMES, CHARMS } from '../../src/modes/run/charms';
import { FAMILIES } from '../../src/modes/run/charms/charm';
import { LOCKS } from '../../src/modes/run/feats';
import { enter, leaveWord, ledgerIn, playRun, wrongSolveCost } from '../../src/modes/run/rules';

/** E to N are worth 1, L to P 2, H to G 3, and the rest 5. */
const KEYS = 'eartoinlscumphdbgykwfvzxjq';

/** `!` is the right Solve, `?` a wrong one and `*` the clue. */
function played(names: string, moves: string, word = 'pepper', grown = 0) {
  const plan = {
    language: 'en',
    seed: 1,
    grade: 0,
    stock: CHARM_NAMES,
    keys: KEYS,
    words: [[{ word, category: 'food' }]],
  };
  const belt = names
    .split(' ')
    .filter(Boolean)
    .map((name) => ({ name, grown }));
  const whole = { '!': { type: 'solve', text: word }, '*': { type: 'clue' } };
  return [...moves].reduce(
    (game, key, index) =>
      playRun(
        game,
        key === '?' ? { type: 'solve', text: 'z'.repeat(index + 1) } : (whole[key] ?? { type: 'guess', key }),
      ).game,
    { id: 'a', ...enter({ id: 'a', plan, belt, past: [] }, undefined, 0, alphabetFor('en')) },
  );
}

const pays = (...scenario) => ledgerIn(played(...scenario)).payments.map(({ total }) => total);

function standing(...scenario) {
  const { round } = played(...scenario);
  return [viewOf(round).pattern, stateOf(round).lives, stateOf(round).ruledOut.join('')];
}

test('a hit pays its worth for each tile, times the hits in a row up to four, and a miss starts again', () => {
  expect(pays('', 'epr')).toEqual([2, 12, 3]);
  expect(pays('', 'ezp')).toEqual([2, 0, 6]);
  expect(pays('', 'orient', 'oriental')).toEqual([1, 2, 3, 4, 4, 4]);
});

test('Solve pays 15 for each hidden tile, a wrong one costs two lives, and the clue one life and two thirds', () => {
  expect([pays('', '!'), pays('', 'e!'), pays('', '*!')]).toEqual([[90], [2, 60], [30]]);
  expect([standing('', '?')[1], standing('', '*')[1]]).toEqual([10, 11]);
});

const PAYS = {
  chain: ['re', [1, 24]],
  ladder: ['epr', [2, 60, 15]],
  ribbon: ['epr', [2, 12, 63]],
  gem: ['eh', [1, 46], 'chest'],
  cherries: ['re', [1, 24]],
  drum: ['epr', [2, 12, 12]],
  bee: ['e!', [11, 60], 'pepper', 2],
  dice: ['p!', [6, 113]],
  rocket: ['zxe!', [0, 0, 2, 180]],
  wave: ['er!', [2, 2, 90]],
  volcano: ['!', [180]],
  trophy: ['e!', [2, 105], 'pepper', 2],
  boomerang: ['?!', [0, 225]],
  bone: ['zxe!', [0, 0, 2, 84]],
  frog: ['ze!', [0, 4, 60]],
  candle: ['zxjqvewr', [0, 0, 0, 0, 0, 2, 0, 4]],
  raccoon: ['za?', [25, 5, 0]],
  bat: ['ezr', [2, 0, 3]],
  cactus: ['re!', [3, 4, 45]],
  egg: ['zexr', [0, 5, 0, 1]],
  purse: ['ze!', [0, 2, 104]],
  lock: ['ep', [12]],
  mouse: ['!', [225]],
  map: ['zx!', [0, 0, 135]],
};

test.each(Object.entries(PAYS))('%s pays', (name, [moves, expected, word, grown]) => {
  expect(pays(name, moves, word, grown)).toEqual(expected);
  expect(pays('', moves, word)).not.toEqual(expected);
});

const DOES = {
  clover: ['??', ['p_pp__', 9, '']],
  mushroom: ['zxe', ['_e__e_', 11, '']],
  torch: ['', ['_____r', 12, '']],
  broom: ['z', ['______', 11, 'at']],
  compass: ['', ['______', 12, 'ato']],
  key: ['ce', ['che__', 12, ''], 'chest'],
};

test.each(Object.entries(DOES))('%s changes the round', (name, [moves, expected, word]) => {
  expect(standing(name, moves, word)).toEqual(expected);
});

test('the lens needs a letter that was opened for her, and Solve still pays for that tile', () => {
  expect([pays('lens', '!'), pays('torch', '!'), pays('lens torch', '!')]).toEqual([[90], [90], [225]]);
});

test('a condition that is not met pays nothing more', () => {
  const unmet = [
    pays('dice', 'pe!'),
    pays('rocket', 'zxjq!'),
    pays('mouse', '!', 'peppers'),
    pays('ladder', 're'),
    pays('chain', 'rp'),
  ];
  expect(unmet.map((all) => all.at(-1))).toEqual([15, 90, 105, 4, 12]);
});

test('all that adds comes first, whatever the order of the belt', () => {
  expect([pays('volcano trophy', '!'), pays('trophy volcano', '!')]).toEqual([[210], [210]]);
});

test('after the clue charms neither pay nor grow', () => {
  const grown = (moves) => leaveWord(played('trophy bee', moves)).run.belt.map((carried) => carried.grown);
  expect(pays('dice rocket', '*!')).toEqual([30]);
  expect([grown('!'), grown('epr'), grown('*!')]).toEqual([
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
});

test('the price of a wrong Solve is told truly, even with one life left', () => {
  const costs = [
    ['', ''],
    ['volcano', ''],
    ['clover', ''],
    ['clover', '?'],
    ['', 'zxjqvwfkygb'],
  ];
  expect(costs.map((scenario) => wrongSolveCost(played(...scenario)))).toEqual([2, 4, 1, 2, 2]);
});

test('there are 30 charms or more, each with a scenario and a drawing of its own, and about half are locked', async () => {
  expect([...Object.keys(PAYS), ...Object.keys(DOES), 'lens'].sort()).toEqual(CHARM_NAMES.toSorted());
  const drawings = await Promise.all(CHARM_NAMES.map((name) => loadDrawing(CHARMS[name].picture)));
  expect(new Set(drawings.filter(Boolean)).size).toBe(31);
  expect(Object.keys(LOCKS)).toHaveLength(15);
  for (const family of FAMILIES)
    expect(CHARM_NAMES.filter((name) => CHARMS[name].family === family && !LOCKS[name]).length).toBeGreaterThan(2);
});
