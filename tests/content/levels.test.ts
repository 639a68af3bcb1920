import { describe, expect, it } from 'vitest';
import { compile } from '../../scripts/words/compile';
import { FAMILIARITY, readEntries } from '../../scripts/words/entries';
import { SKILLS } from '../../scripts/words/players';
import { winRates } from '../../scripts/words/win-rates';
import { hasClues, LANGUAGE_CODES } from '../../src/content/languages';
import { loadPack } from '../../src/content/packs';
import { atLevel, categoriesOf, drawShipped, GROWN_UP, unpack } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { seeded } from '../../src/core/random';

describe.each(LANGUAGE_CODES)('the levels in %s', (language) => {
  it('share out every word, and leave no category without words to deal', async () => {
    const pack = await loadPack(language);
    const line = ({ word, clue, category, article, emoji }) => [word, clue, category, article, emoji].join();
    expect(pack.map(line).sort()).toEqual(readEntries(language).map(line).sort());
    const sizes = categoriesOf(pack).flatMap((name) => LEVELS.map((level) => atLevel(pack, name, level).length));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(4);
  });

  it('have no specialist’s word in Easy, and no child’s word in Hard', async () => {
    const known = new Map(readEntries(language).map(({ word, familiarity }) => [word, familiarity]));
    const barred = { easy: FAMILIARITY.specialist, hard: FAMILIARITY.child };
    expect((await loadPack(language)).filter(({ word, level }) => known.get(word) === barred[level])).toEqual([]);
  });

  it('make at most one deal in ten from All words a country', async () => {
    const [words, random] = [atLevel(await loadPack(language), 'all', 'medium'), seeded(1)];
    let seen = [];
    const countries = Array.from({ length: 600 }, (_, deal) => {
      const drawn = drawShipped(words, seen, random);
      seen = drawn.seen;
      return drawn.entry.category === 'countries' ? [deal] : [];
    }).flat();
    expect(countries.length).toBeGreaterThan(5);
    expect(countries.filter((deal, index) => deal - (countries[index - 1] ?? -1) < 10)).toEqual([]);
  });
});

it.each(LANGUAGE_CODES.filter(hasClues))(
  'the levels in %s are ten points or more apart for a casual player',
  async (language) => {
    const [easy = 0, medium = 0, hard = 0] = winRates(await loadPack(language), language, SKILLS.casual, 400);
    expect(easy - medium).toBeGreaterThanOrEqual(0.1);
    expect(medium - hard).toBeGreaterThanOrEqual(0.1);
  },
);

it('puts a child’s first words in Easy, however short, and no axolotl', async () => {
  const easy = (await loadPack('en')).filter(({ level }) => level === 'easy').map(({ word }) => word);
  expect(easy).toEqual(expect.arrayContaining(['cat', 'dog', 'pig', 'bus']));
  expect(['axolotl', 'boolean'].filter((word) => easy.includes(word))).toEqual([]);
});

it('deals programming only by choice, and the categories for grown-ups only on Hard', async () => {
  const pack = await loadPack('en');
  const left = (level) =>
    categoriesOf(pack).filter((name) => !categoriesOf(atLevel(pack, 'all', level)).includes(name));
  for (const level of ['easy', 'medium']) expect(left(level).sort()).toEqual([...GROWN_UP, 'programming'].sort());
  expect(left('hard')).toEqual(['programming']);
});

it('rates the same way each time', async () => {
  expect(unpack(compile('en'))).toEqual(await loadPack('en'));
});

it('has skilled players beat casual ones, who beat a blind tapper', async () => {
  const pack = await loadPack('en');
  const [tapper = 0, casual = 0, skilled = 0] = Object.values(SKILLS).map(
    (skill) => winRates(pack, 'en', skill, 100)[1],
  );
  expect(casual).toBeGreaterThan(tapper);
  expect(skilled).toBeGreaterThan(casual);
});
