import assert from 'node:assert/strict';
import { seal } from '../../src/app/storage/envelope';
import { LOCALES } from '../../src/content/messages';
import { pick, seeded } from '../../src/core/random';
import { messagesIn } from '../driver/messages';
import type { Player } from '../driver/player';
import { type Intent, Invariants } from './invariants';
import { type Load, onFreshSite } from './load';
import { handOver, LINKS, openPlayers, PROFILES } from './school';

const KEYS = [...'eaiotnsrlqzxjkv', 'Enter', 'Enter', 'Escape', 'Tab', 'Backspace', 'ArrowDown', '7'];
const SIZES = [
  [360, 640],
  [844, 390],
  [320, 568],
  [768, 1024],
] as const;

/** The middle of a control that is on top, by how far it is through them. Those that leave the page are left out. */
const CONTROL_AT = `(share) => {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const controls = [...top.querySelectorAll('button:not(:disabled), input:not([type=file]), textarea, summary')]
    .filter((control) => control.checkVisibility() && (!control.dataset.key || 'eqs'.includes(control.dataset.key)));
  const control = controls[Math.floor(share * controls.length)];
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}`;

/** By the name of a button, in every language that the monkey may switch to. */
const INTENTS: Record<string, Intent> = Object.fromEntries(
  (await Promise.all(LOCALES.map(messagesIn))).flatMap((t) => [
    [t.check, 'guess'],
    [t.showClue, 'clue'],
    [String(t.delete), 'delete '],
    [t.reset, 'reset'],
    [t.eraseForGood, 'reset'],
  ]),
);

/** Notes in `window.intent` what the control that is pressed asks for. */
const NOTE_INTENT = `for (const type of ['click', 'pointerup']) addEventListener(type, ({ target }) => {
  const control = target.closest?.('button');
  const name = control?.ariaLabel ?? control?.textContent.split('−')[0].trim();
  window.intent = control?.dataset.key ? 'guess' : (${JSON.stringify(INTENTS)}[name] ?? window.intent);
  if (window.intent === 'delete ') window.intent += control?.closest('.own-list')?.ariaLabel;
}, true)`;

/** Something to lose: two lists, a score and other players. */
const list = (id: string): object => ({
  id,
  name: id,
  language: 'en',
  strict: false,
  entries: [{ word: 'seq' }, { word: 'esq' }],
  at: 1,
});
const BELONGINGS = {
  ...PROFILES,
  'list/a': seal(list('a')),
  'list/b': seal(list('b')),
  'live/scores/a': seal({ table: 'arcade', points: 900, words: 3, initials: 'ADA', at: 1 }),
};

/** Back from the bare menu would leave the game, so it is pressed only elsewhere, and seen through. */
async function back({ page }: Player): Promise<void> {
  await page.waitForFunction(() => {
    if (!history.state?.dialog && (!history.state?.slot || document.body.dataset.screen === 'menu')) return true;
    history.back();
    return new Promise((done) => addEventListener('popstate', () => done(true), { once: true }));
  });
}

/** A Back that overtakes a press of Menu counts as Back from the menu. Spare entries keep that within the page. */
const SPARE_ENTRIES = "for (let entry = 0; entry < 30; entry++) history.pushState({ menu: true }, '')";

/** Random taps, keys, rotations and Backs. After each, the invariants must hold. Every so often the way to the menu must still be open. */
export const monkey: Load = (browser, seed, size) =>
  onFreshSite(browser, { hasTouch: true }, async (newTab) => {
    const other = await newTab();
    await other.store(BELONGINGS);
    await other.reload();
    const [player, random] = [await newTab(), seeded(seed)];
    const { page } = player;
    // Full screen would forbid the rotations, and a picker or a second tab would take the keys away.
    await page.evaluate(`Element.prototype.requestFullscreen = undefined; window.print = () => {};
      addEventListener('click', (event) => event.target.closest?.('a, [type=file]') && event.preventDefault())`);
    await page.evaluate(SPARE_ENTRIES);
    await page.evaluate(NOTE_INTENT);
    const invariants = new Invariants(player);
    const visited = new Set<string>();
    for (let step = 1; step <= size; step++) {
      const [roll, key] = [random(), pick(KEYS, random)];
      const typesGuess = roll >= 0.5 && roll < 0.95 && /^(.|Enter)$/.test(key);
      if (roll < 0.5) {
        const point = await page.evaluate<[number, number] | undefined>(`(${CONTROL_AT})(${random()})`);
        assert.ok(point, 'A screen has no control');
        await page.touchscreen.tap(...point);
      } else if (roll < 0.95) await page.keyboard.press(key);
      else if (roll < 0.97) {
        const [width, height] = pick(SIZES, random);
        await page.setViewportSize({ width, height });
      } else await back(player);
      const intent = await page.evaluate<Intent | undefined>('[window.intent, (window.intent = undefined)][0]');
      await invariants.check(intent ?? (typesGuess ? 'guess' : undefined));
      if (step % 10 === 0)
        visited.add(
          await page.evaluate(() => `${history.state?.slot?.split(/[-/]/)[0] ?? ''} ${document.body.dataset.screen}`),
        );
      if (step % 100 !== 0) continue;
      await escapeToMenu(player);
      await invariants.checkDeal();
      await escapeToMenu(player);
      await handOver(player, random());
      if (step % 300 === 200) await removeAndRestore(other, random()).then(() => page.bringToFront());
      // By chance alone it would seldom get as far as homework, a register or a run's stall.
      const link = LINKS[(step / 100) % (LINKS.length + 2)];
      if (link) await page.evaluate(`location.hash = '${link}'`);
    }
    const { lives, lists, slowestDeletion, scores, deals, players } = invariants.met;
    const checked = `${lives} lost lives, ${lists} deleted lists (the slowest ${slowestDeletion} inputs after its press), ${scores} changed scores and ${deals} deals accounted for`;
    return `${size} actions over ${visited.size} pairs of mode and screen, by ${players.size} players; no page error, no dead end; ${checked}`;
  });

/** Another tab removes a player, who may be the monkey's, and undoes that. */
async function removeAndRestore(other: Player, share: number): Promise<void> {
  const { page } = other;
  await page.bringToFront();
  await escapeToMenu(other);
  await openPlayers(other);
  const pencils = page.locator('.company li:not(:has([aria-current])) > .round');
  const count = await pencils.count();
  if (count === 0) return;
  await pencils.nth(Math.floor(share * count)).press('Enter');
  const buttons = page.locator('dialog dialog footer button');
  await buttons.first().waitFor();
  // The last grown-up has no Remove.
  if ((await buttons.count()) < 2) return;
  await buttons.first().press('Enter');
  await page.locator('dialog dialog').waitFor({ state: 'detached' });
  await page.locator('.removed .button').first().press('Enter');
}

async function escapeToMenu({ page }: Player): Promise<void> {
  for (let press = 0; press < 12; press++) {
    if (await page.evaluate(() => document.body.dataset.screen === 'menu' && !document.querySelector('dialog[open]')))
      return;
    await page.locator('body:not([data-busy])').waitFor();
    if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
    else await page.locator('.bar > button').first().dispatchEvent('click');
  }
  assert.fail('There is no way back to the menu');
}
