import assert from 'node:assert/strict';
import { VERSION } from '../../src/app/storage/envelope';
import { heapBytes, keyToFrame, markTime } from '../bench/phone';
import { type Player, WITH_STORE } from '../driver/player';
import { median } from '../median';
import { type Load, onFreshSite } from './load';

/** Every texture is a canvas or an image, so those are counted. */
async function census({ page }: Player): Promise<{ heap: number; listeners: number; textures: number }> {
  const heap = await heapBytes(page);
  const cdp = await page.context().newCDPSession(page);
  const { jsEventListeners: listeners } = await cdp.send('Memory.getDOMCounters');
  let textures = 0;
  for (const kind of ['HTMLCanvasElement', 'HTMLImageElement']) {
    const { result } = await cdp.send('Runtime.evaluate', { expression: `${kind}.prototype` });
    const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId: String(result.objectId) });
    textures += Number(/\d+/.exec(objects.description ?? ''));
  }
  await cdp.detach();
  return { heap, listeners, textures };
}

const WARM_UP = 30;

export const marathon: Load = (browser, _, size) =>
  onFreshSite(browser, {}, async (newTab) => {
    const player = await newTab();
    const playRounds = async (count: number): ReturnType<typeof census> => {
      for (let round = 0; round < count; round++) {
        await player[round % 3 ? 'win' : 'lose']();
        await player.page.keyboard.press('Enter');
        await player.sees('play');
      }
      // Sounds that are still playing hold listeners of their own.
      await player.page.waitForTimeout(5000);
      return census(player);
    };
    // Tiles keep a texture for each size, and Phaser keeps a canvas for each letter of the longest word so far.
    // So the warm-up has a word of every length, and anything that is added after it is a leak.
    const entries = Array.from({ length: WARM_UP }, (_, n) => ({ word: 'planet'.repeat(6).slice(0, n + 3) }));
    await player.playWord('', { entries });
    await playRounds(WARM_UP - 1);
    await player.start('Menu', 'Play');
    const [early, late] = [await playRounds(20), await playRounds(size)];
    const growth = (late.heap - early.heap) / 1e6;
    const seen = `${size} rounds: listeners ${early.listeners} to ${late.listeners}, textures ${early.textures} to ${late.textures}, heap +${growth.toFixed(1)} MB`;
    assert.ok(late.listeners <= early.listeners && late.textures <= early.textures && growth < 5, seen);
    return seen;
  });

const LISTS = 200;
const RUNS = 15;

/** A profile with `size` results and 200 lists, timed in turn with an empty one. */
export const history: Load = (browser, _, size) =>
  onFreshSite(browser, {}, (newEmpty) =>
    onFreshSite(browser, {}, async (newFull) => {
      const players = [await newEmpty(), await newFull()] as const;
      await players[1].page.evaluate(`(${WITH_STORE})('readwrite', (store) => {
        for (let n = 0; n < ${size}; n++) store.put({ version: ${VERSION}, data: { won: n % 3 > 0, misses: n % 6, at: n, order: n } }, 'result/' + n);
        const entries = Array.from({ length: 100 }, (_, n) => ({ word: 'word ' + n, clue: 'a clue of ordinary length' }));
        for (let n = 0; n < ${LISTS}; n++) store.put({ version: ${VERSION}, data: { id: 'l' + n, name: 'List ' + n, language: 'en', strict: false, entries, at: n } }, 'list/l' + n);
        return () => {};
      })`);
      const times = players.map((player) => ({ player, start: [] as number[], guess: [] as number[] }));
      for (let run = 0; run < RUNS; run++) {
        for (const { player, start, guess } of times) {
          await player.page.goto(player.url);
          start.push(await markTime(player.page, 'scene-ready'));
          await player.playWord('planet', { name: `Run ${run}` });
          for (const key of 'pzlx') {
            await player.page.waitForTimeout(150 + run);
            guess.push(await keyToFrame(player.page, key));
          }
          await player.page.goto('about:blank');
        }
      }
      const ratio = (kind: 'start' | 'guess'): number =>
        median(times[1]?.[kind] ?? []) / median(times[0]?.[kind] ?? []);
      const seen = `${size} results and ${LISTS} lists: start ${ratio('start').toFixed(2)} x, a guess ${ratio('guess').toFixed(2)} x`;
      assert.ok(ratio('start') <= 1.2 && ratio('guess') <= 1.2, seen);
      return seen;
    }),
  );
