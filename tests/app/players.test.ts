import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mainStart } from '../../src/app/loader';
import { eraseRemoved, removePlayer, savePlayer, undoRemoval } from '../../src/app/player-edits';
import { isPresent, nameOf } from '../../src/app/players';
import { keyRows } from '../../src/app/present/frame';
import { AS_NEW } from '../../src/app/restore';
import { deleteList, loadBin, undoDelete } from '../../src/modes/list/bin';
import { MemoryStorage } from './memory';
import { Device, playing } from './page';

const sample = (name) => JSON.parse(readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8'));
const another = (name = 'b') => new Device(new MemoryStorage(), name);
const present = ({ state }) => state.players.filter(isPresent);
const names = (page) =>
  present(page)
    .map((player) => nameOf(player, page.state.messages))
    .sort();
const idOf = (page, name) => present(page).find((player) => nameOf(player, page.state.messages) === name).id;
const rename = (page, id, name) => savePlayer(page.app, { id, name, outfit: 'teal', settings: {} });
const winAs = async (page, name, words) => (await (await page.become(idOf(page, name))).open()).winWords(words);
const PETS = { mode: 'list', list: 'pets' };

/** How many words each player has won. */
async function wins(page) {
  const all = {};
  for (const name of names(page)) all[name] = (await (await page.become(idOf(page, name))).stats()).won;
  return all;
}

/** Player 1 has won one word, Anna two and Ben three. */
async function family(device = new Device()) {
  const page = await device.visit();
  for (const name of ['Anna', 'Ben']) await page.addPlayer(name);
  for (const [index, name] of ['Player 1', 'Anna', 'Ben'].entries()) await winAs(page, name, index + 1);
  return { device, page };
}

describe('players on one device', () => {
  test('each have their own settings, games, Daily, scores and album, and share the lists', async () => {
    const { page } = await playing(undefined, { level: 'hard', strict: true });
    await (await (await page.win()).open({ mode: 'daily' })).win();
    const { games, scores, found, progress, settings } = page.state;
    await page.become(await page.addPlayer('Anna'));
    expect(page.state).toMatchObject({ activeSlot: 'menu', settings: { level: 'medium', strict: false } });
    expect([page.state.games, page.state.scores, page.state.found, page.state.progress]).toEqual([{}, {}, {}, {}]);
    expect([page.said.at(-1), (await page.lists()).length]).toEqual(['Anna is playing.', 1]);
    await (await (await page.set({ language: 'de' })).open({ mode: 'daily' })).lose();
    await page.become('1');
    expect(page.state).toMatchObject({ games, scores, found, progress, settings });
    expect(await page.stats()).toMatchObject({ played: 2, won: 2 });
  });

  test('someone who plays alone stores no profile, and a new tab goes to whoever was chosen last', async () => {
    const { device, page } = await playing();
    expect([...device.storage.records.keys()].filter((key) => key.includes('player'))).toEqual([]);
    const anna = await page.addPlayer('Anna');
    expect((await device.visit()).state.player.id).toBe('1');
    await page.become(anna);
    expect([(await device.visit()).state.player.id, (await device.visit(undefined, '1')).state.player.id]).toEqual([
      anna,
      '1',
    ]);
  });

  test('two tabs hold two players, though neither hears of the other', async () => {
    const { device, page: a } = await playing();
    const b = await (await device.visit()).become(await a.addPlayer('Anna'));
    await b.open();
    for (const [tab, key] of [
      [a, 'q'],
      [b, 'z'],
      [a, 'x'],
      [b, 'j'],
    ])
      await tab.type(key);
    const keysOf = async ({ state }) =>
      (await device.visit(undefined, state.player.id)).state.games.play.round.moves.map(({ key }) => key);
    expect([await keysOf(a), await keysOf(b)]).toEqual([
      ['q', 'x'],
      ['z', 'j'],
    ]);
  });

  test('a move that is still being written stays with the player who made it', async () => {
    const { device, page } = await playing();
    const anna = await page.addPlayer('Anna');
    await (await device.visit()).set({ music: false });
    await Promise.all([page.app.dispatch({ type: 'letter', key: 'q' }), page.become(anna)]);
    expect(page.state.games).toEqual({});
    expect((await page.become('1')).state.games.play.round.moves).toHaveLength(1);
  });

  test('a tab whose storage does not answer at first keeps its player', async () => {
    const { device, page } = await family();
    const anna = idOf(page, 'Anna');
    device.storage.failReads = true;
    const tab = await device.visit(undefined, anna);
    await (await tab.open({ mode: 'daily' })).win();
    device.storage.failReads = false;
    await tab.do({ type: 'refresh' });
    expect([tab.state.player.name, await wins(tab)]).toEqual(['Anna', { 'Player 1': 1, Anna: 3, Ben: 3 }]);
  });

  test('the forty-first is refused, and so is a name that is taken', async () => {
    const page = await new Device().visit();
    await page.addPlayer('Zoë');
    await page.addPlayer(' ZOË ');
    expect(page.state.fault).toEqual({ type: 'nameTaken', detail: 'ZOË' });
    for (let n = 3; n <= 41; n++) await page.addPlayer(`Pupil ${n}`);
    expect([names(page).length, page.state.fault]).toEqual([40, { type: 'tooManyPlayers', detail: '40' }]);
  });

  test('Reset erases one player only', async () => {
    const { page } = await family();
    await (await page.become('1')).reset();
    expect(await wins(page)).toEqual({ 'Player 1': 0, Anna: 2, Ben: 3 });
  });

  test('an edit, a deletion and an undo of a list reach every player’s game', async () => {
    const { device, page } = await playing(PETS);
    const { word } = await page.type('q');
    await page.become(await page.addPlayer('Anna'));
    const first = async () => (await device.visit(undefined, '1')).state.games['list-pets'];
    const anna = await device.visit();
    await anna.editList('pets', (entries) => entries.map((entry) => ({ ...entry, clue: 'mended' })));
    expect(await first()).toMatchObject({ clue: 'mended', round: { word } });
    await deleteList(anna.app, 'pets');
    expect(await first()).toBeUndefined();
    await undoDelete(anna.app, (await loadBin(anna.saves))[0]);
    expect([(await first()).round.moves.length, anna.state.games]).toEqual([1, {}]);
  });
});

describe('removing a player', () => {
  test('can be undone for a week, and then all that she had is erased', async () => {
    const { device, page } = await family();
    const ben = idOf(page, 'Ben');
    await removePlayer(page.app, ben);
    expect([names(page), page.state.player.name, page.frame.screen]).toEqual([['Anna', 'Player 1'], 'Anna', 'menu']);
    device.passDays(7);
    await eraseRemoved(page.app);
    await undoRemoval(page.app, ben);
    expect((await wins(page)).Ben).toBe(3);
    await removePlayer(page.app, ben);
    device.passDays(8);
    await eraseRemoved(page.app);
    expect([...device.storage.records.keys()].filter((key) => key.startsWith(`player/${ben}/`))).toEqual([]);
    expect(JSON.stringify([...device.storage.records])).not.toContain('Ben');
  });

  test('in another tab gives her next move to nobody', async () => {
    const { device, page } = await family();
    await page.next();
    const other = await (await (await device.visit()).become('1')).open();
    await removePlayer(other.app, idOf(other, 'Ben'));
    await page.type('q');
    expect([page.frame.screen, page.state.player.id, page.state.games.play.round.moves]).toEqual(['menu', '1', []]);
  });

  test('never leaves only children', async () => {
    const page = await new Device().visit();
    await page.addPlayer('Theo', 'first');
    await removePlayer(page.app, '1');
    expect(names(page)).toEqual(['Player 1', 'Theo']);
  });
});

describe('a back-up', () => {
  test('brings every player to a new device, and both ways after that merges each with herself', async () => {
    const { device, page: a } = await family();
    const b = await another().visit();
    await b.restore(await a.backUp());
    expect([b.asked, await wins(b)]).toEqual([[], { 'Player 1': 1, Anna: 2, Ben: 3 }]);
    device.passDays(1);
    await rename(a, idOf(a, 'Anna'), 'Annie');
    await winAs(b, 'Anna', 2);
    await b.addPlayer('Cleo');
    for (const [to, from] of [
      [a, b],
      [b, a],
      [a, b],
    ]) {
      await to.restore(await from.backUp());
      expect([to.asked, await wins(to)]).toEqual([[], { 'Player 1': 1, Annie: 4, Ben: 3, Cleo: 0 }]);
    }
  });

  test('keeps apart the first players of two devices who have different names', async () => {
    const [a, b] = [await new Device().visit(), await another().visit()];
    for (const [page, name, words] of [
      [a, 'Anna', 1],
      [b, 'Ben', 2],
    ]) {
      await rename(page, '1', name);
      await winAs(page, name, words);
    }
    await b.restore(await a.backUp());
    expect([b.asked, await wins(b)]).toEqual([[], { Anna: 1, Ben: 2 }]);
  });

  test('asks once about namesakes, and remembers either answer', async () => {
    const [{ page: a }, { page: b }] = [await family(), await family(another())];
    await b.restore(await a.backUp(), { Ben: AS_NEW });
    expect(b.asked.sort()).toEqual(['Anna', 'Ben', 'Player 1']);
    await b.restore(await a.backUp());
    expect([b.asked, await wins(b)]).toEqual([[], { 'Player 1': 2, Anna: 4, Ben: 3, 'Ben (2)': 3 }]);
  });

  test('of an earlier version goes to the player of her choice, and asks nothing of one who plays alone', async () => {
    const text = JSON.stringify(sample('backup-2.json'));
    const { page } = await family(another());
    await page.restore(text, { 'Player 1': idOf(page, 'Anna') });
    expect([page.asked, await wins(page)]).toEqual([['Player 1'], { 'Player 1': 1, Anna: 11, Ben: 3 }]);
    const alone = await another('c').visit();
    await rename(alone, '1', 'Cleo');
    await winAs(alone, 'Cleo', 1);
    await alone.restore(text);
    expect([alone.asked, await wins(alone)]).toEqual([[], { Cleo: 10 }]);
  });

  test('holds nothing of a removed player, and an older one brings her back only if asked to', async () => {
    const { page } = await family();
    const [before, ben] = [await page.backUp(), idOf(page, 'Ben')];
    await removePlayer(page.app, ben);
    expect(await page.backUp()).not.toMatch(new RegExp(`Ben|player/${ben}/`));
    await page.restore(before);
    expect([page.asked, names(page)]).toEqual([['Ben'], ['Anna', 'Player 1']]);
    await page.restore(before, { Ben: AS_NEW });
    expect((await wins(page)).Ben).toBe(3);
  });

  test('that would make more than forty is refused whole', async () => {
    const { page: a } = await family();
    const b = await another().visit();
    for (let n = 2; n <= 39; n++) await b.addPlayer(`Pupil ${n}`);
    expect([await b.restore(await a.backUp()), b.state.fault.type, names(b).length]).toEqual([
      false,
      'tooManyPlayers',
      39,
    ]);
  });
});

describe('a child', () => {
  const playOn = (page) => page.open(mainStart(page.state, page.state.player));
  async function child() {
    const page = await new Device().visit({
      locale: 'fr',
      language: 'fr',
      strict: true,
      level: 'hard',
      ruleSet: 'coder',
    });
    return playOn(await page.become(await page.addPlayer('Theo', 'first')));
  }

  test('has a picture, small letters, ABC keys without accents, ten lives and the balloons', async () => {
    const page = await child();
    expect(page.frame).toMatchObject({ picture: 'balloons', round: { view: { lives: 10 }, sign: { shown: true } } });
    expect(keyRows(page.state, page.game.round.alphabet).join('')).toBe('abcdefghijklmnoœpqrstuvwxyz');
    expect(page.said.at(-1)).not.toContain(page.game.emoji);
    await page.win();
    expect(page.frame.tiles.map(({ text }) => text).join('')).toBe(page.word);
  });

  test('cannot start to solve or give up, and what he loses goes to no Review', async () => {
    const page = await child();
    await (await page.do({ type: 'draft', edit: 'start' })).move('give-up');
    expect([page.state.draft, page.game.round.moves]).toEqual([undefined, []]);
    await page.lose();
    expect(page.state.progress).toEqual({});
  });

  test('can have every letter for the asking, the last too', async () => {
    const page = await child();
    for (const _ of page.word) await page.move('hint');
    expect(page.view.outcome).toBe('won');
  });

  test('does not get the language that whoever adds him is learning', async () => {
    const page = await new Device().visit({ language: 'de' });
    expect((await page.become(await page.addPlayer('Theo', 'first'))).state.settings.language).toBe('en');
  });

  test('gets a new picture with every win', async () => {
    const page = await child();
    await page.winWords(60);
    expect(page.state.found.fr).toHaveLength(60);
  });

  function withFirstWords(firstWords) {
    const records = sample('save-2-term.json');
    const { word } = records['live/games/first'].data.round;
    Object.assign(records['live/settings'].data, { firstWords, firstLanguage: 'en', language: 'de', strict: true });
    records['live/seen/en-first'].data.push('cat');
    records['live/found/en'].data.push('cat');
    return { word, device: new Device(new MemoryStorage(records), 'b') };
  }

  test('is a second player in a save that has First words on, with his game, his language and his words', async () => {
    const { word, device } = withFirstWords(true);
    const page = await device.visit();
    expect([names(page), page.state.player.kind, page.state.found]).toEqual([
      ['Player 1', 'Player 2'],
      'first',
      { en: ['cat'] },
    ]);
    expect([page.state.settings, (await playOn(page)).word]).toMatchObject([
      { language: 'en', strict: false, music: false },
      word,
    ]);
    await page.become('1');
    expect(page.state).toMatchObject({ settings: { language: 'de', strict: true }, found: { en: { length: 35 } } });
    expect([page.state.games.first, page.state.progress['journey/stars'].length]).toEqual([undefined, 11]);
  });

  test('who is added later takes over the First words game of a save that has it off', async () => {
    const { word, device } = withFirstWords(false);
    const page = await device.visit({ language: 'en' });
    expect(names(page)).toEqual(['Player 1']);
    expect((await playOn(await page.become(await page.addPlayer('Theo', 'first')))).word).toBe(word);
  });
});
