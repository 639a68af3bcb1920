import { describe, expect, test } from 'vitest';
import { coach } from '../../src/app/coaching';
import { defaults } from '../../src/app/settings';
import { loadPack } from '../../src/content/packs';
import { atLevel, categoriesOf } from '../../src/content/words';
import { LEVELS } from '../../src/core/deck';
import { topTen } from '../../src/core/high-scores';
import { CLASSIC, CODER_WORDS, RULE_SETS } from '../../src/core/rules';
import { Device, playing } from './page';

describe('words', () => {
  test('none comes twice before all have come, with a reload after each', async () => {
    const device = new Device();
    const { pack } = (await device.visit({ category: 'music', language: 'es' })).state;
    const all = pack
      .filter(({ category, level }) => category === 'music' && level === 'medium')
      .map(({ word }) => word);
    const dealt = [];
    for (const _ of all) {
      const page = await (await device.visit()).open();
      dealt.push(page.word);
      await page.move('give-up');
    }
    expect(dealt.sort()).toEqual(all.sort());
  });

  test.each(['en', 'de', 'nl'])('every category in %s deals at every level', async (language) => {
    const page = await new Device().visit({ language });
    for (const category of categoriesOf(page.state.pack)) {
      for (const level of LEVELS) {
        await page.set({ category, level });
        const { word } = await page.open();
        expect(atLevel(page.state.pack, category, level).map((entry) => entry.word)).toContain(word);
      }
    }
  });

  test('a category that the language lacks gives way to all words', async () => {
    const { page } = await playing(undefined, { language: 'de', category: 'movies' });
    expect(page.game.round.alphabet.language).toBe('de');
  });

  test('a new player starts in the first of the browser’s languages that is on offer', () => {
    expect(defaults(['ja', 'sv-SE', 'DE-at'])).toMatchObject({ language: 'sv', locale: 'de' });
  });
});

describe('rules', () => {
  test('a round keeps the rules that it began with, and the next takes the new ones', async () => {
    const { device, page } = await playing();
    await page.miss();
    await page.set({ rules: { ...CLASSIC, lives: 2 }, language: 'fr' });
    const later = await (await device.visit()).open();
    expect([later.word, later.view.lives]).toEqual([page.word, 5]);
    await later.win();
    expect((await later.next()).game.round).toMatchObject({ rules: { lives: 2 }, alphabet: { language: 'fr' } });
  });

  test('a rule set lies over the player’s words, and Classic gives them back', async () => {
    const page = await new Device().visit({ language: 'es', category: 'food' });
    const under = async (ruleSet) => {
      await (await page.set({ ruleSet, rules: RULE_SETS[ruleSet].rules })).open();
      return [page.game.round.alphabet.language, page.game.category, page.view.lives];
    };
    expect(await under('coder')).toEqual(['en', 'programming', 8]);
    expect(CODER_WORDS).toContain(page.word.toLowerCase());
    expect(await under('animals')).toEqual(['en', 'animals', 5]);
    expect((await page.open({ mode: 'daily' })).game.round.alphabet.language).toBe('es');
    expect(await under('classic')).toEqual(['es', 'food', 6]);
  });

  test('one shot: the word is typed into the blanks, corrected and checked', async () => {
    const { page } = await playing({ mode: 'match', entry: { word: 'cat' } }, { rules: { ...CLASSIC, oneShot: true } });
    await page.type('co');
    await page.do({ type: 'draft', edit: 'submit' });
    expect([page.said.at(-1), page.view.outcome]).toEqual(['Fill in the blanks, then check.', 'playing']);
    await page.do({ type: 'draft', edit: 'erase' });
    await page.type('atx');
    await page.do({ type: 'draft', edit: 'submit' });
    expect(page.view.outcome).toBe('won');
  });
});

describe('clues', () => {
  test('a new player is shown the category and offered the clue, and a learner is shown both', async () => {
    const { category, clue, offers } = (await playing()).page.frame.round;
    expect([Boolean(category), clue, offers.clue]).toEqual([true, undefined, true]);
    const learner = await Object.assign(new Device(), { languages: ['ja'] }).visit();
    expect((await learner.open()).frame.round.clue).toBeTruthy();
  });

  test('the coach keeps quiet about a word that its clue gave away', async () => {
    const isCoached = async (level, ...moves) => {
      const { page } = await playing(undefined, { level, category: 'countries' });
      for (const move of moves) await (move === 'miss' ? page.miss() : page.move(move));
      await page.win();
      return Boolean(await coach(page.state, page.game, page.app.world));
    };
    expect([await isCoached('easy'), await isCoached('medium', 'miss', 'clue')]).toEqual([false, false]);
    expect([await isCoached('easy', 'miss'), await isCoached('medium')]).toEqual([true, true]);
  });

  test('easy shows the clue, medium sells it and hard keeps it', async () => {
    const { page } = await playing(undefined, { level: 'easy' });
    const pack = await loadPack('en');
    const shown = () => page.frame.round?.clue;
    const written = () => pack.filter(({ word }) => word === page.word).map(({ clue }) => clue);
    expect(written()).toContain(shown());
    await (await page.set({ level: 'hard' })).open();
    expect(shown()).toBeUndefined();
    await (await page.set({ level: 'medium' })).open();
    expect(shown()).toBeUndefined();
    await page.move('clue');
    expect(written()).toContain(shown());
    expect((await page.win()).view.score?.help).toBe(20);
  });

  test('the coach names the list that it counted in', async () => {
    const { page } = await playing({ mode: 'list', list: 'pets' });
    await (await page.miss()).win();
    expect(await coach(page.state, page.game, page.app.world)).toMatchObject({ list: 'pets', size: 3 });
  });
});

describe('results', () => {
  test('a win counts once, through more keys, a reload and a second tab that finishes the same round', async () => {
    const { device, page } = await playing();
    const other = await device.visit();
    await page.win();
    await page.type('xyz');
    await other.win();
    expect(await (await device.visit()).stats()).toMatchObject({ played: 1, won: 1, streak: 1 });
  });

  test('giving up is a loss, and ends the streak, whose score stays', async () => {
    const { device, page } = await playing();
    const { id } = page.game;
    await page.winWords(2);
    const points = page.frame.round?.points;
    await (await page.next()).move('give-up');
    const later = await device.visit();
    expect(await later.stats()).toMatchObject({ played: 3, won: 2, streak: 0, best: 2 });
    expect(topTen(later.state.scores, 'medium')).toMatchObject([[id, { points, words: 2 }]]);
    expect((await later.next()).frame.round?.points).toBe(0);
  });

  test.each([
    ['house rules', undefined, { rules: { ...CLASSIC, lives: 12 } }],
    ['the four coder words', undefined, { category: 'coder' }],
    ['own lists', { mode: 'list', list: 'pets' } as const, {}],
  ])('%s count in the statistics but are not ranked', async (_, start, settings) => {
    const { page } = await playing(start, settings);
    await page.win();
    expect([page.state.scores, (await page.stats()).won]).toEqual([{}, 1]);
  });

  test('points won under house rules do not carry into a ranked streak', async () => {
    const { page } = await playing(undefined, { rules: { ...CLASSIC, lives: 12 } });
    await page.win();
    await page.set({ rules: CLASSIC });
    await page.winWords(1);
    expect(topTen(page.state.scores, 'medium')).toMatchObject([[page.game.id, { words: 1 }]]);
  });
});
