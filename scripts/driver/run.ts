import { seal } from '../../src/app/storage/envelope';
import { stateOf } from '../../src/core/round';
import type { Player } from './player';

/** The charms that make an instant Solve pay, the best first. */
const GOOD = ['rocket', 'dice', 'cactus', 'egg', 'volcano', 'lock', 'purse', 'trophy', 'mouse', 'lens', 'torch'];

const WORDS = 12;

/** Plays a run by keyboard, knowing every word. */
export class RunPlayer {
  constructor(private readonly player: Player) {}

  /** Solves at once, or in the duel as soon as the crow is cornered. */
  async winWord(): Promise<void> {
    const { player } = this;
    const { page } = player;
    while (
      await page
        .getByText(/The crow has \d+ words/)
        .and(page.locator('.told p'))
        .isVisible()
    ) {
      const barred = await page.locator('[data-barred]').evaluateAll((keys) => keys.map((key) => key.dataset.key));
      const key = (await player.keys()).hits.find((hit) => !barred.includes(hit)) ?? '';
      await player.type(key);
      await page.locator(`[data-key="${key}"]:not([aria-disabled])`).waitFor({ state: 'hidden' });
    }
    if ((await player.body.getAttribute('data-screen')) === 'over') return;
    const { tiles } = stateOf((await player.game()).round);
    await page.locator('.keyboard').focus();
    await page.keyboard.press('Enter');
    await player.type(tiles.flatMap(({ key = '', open }) => (open ? [] : key)));
    await page.keyboard.press('Enter');
    await player.sees('over');
  }

  /** Takes a good charm by its digit while there is room, and else walks on. */
  async takeCharm(): Promise<void> {
    const { page } = this.player;
    await this.player.finds('.choices:focus');
    const offer = await page.locator('.card').evaluateAll((cards) => cards.map((card) => card.dataset.offer));
    const best = GOOD.find((name) => offer.includes(name));
    if (best && (await page.locator('[data-charm]').count()) < 5)
      await page.keyboard.press(String(offer.indexOf(best) + 1));
    else await page.locator('.interlude .pill').press('Enter');
    await this.player.finds('body[data-screen="doors"]');
  }

  /** From a run's first word to its last screen. */
  async winRun(): Promise<void> {
    const { player } = this;
    for (let word = 1; word < WORDS; word++) {
      await this.winWord();
      await player.press('To the stall');
      await this.takeCharm();
      await player.page.locator('.door').last().press('Enter');
      await player.sees('play');
    }
    await this.winWord();
    await player.press('Continue');
  }

  /** Puts these charms on the belt of her own run. */
  async carry(names: string[]): Promise<void> {
    const game = Object(await this.player.game());
    const belt = names.map((name) => ({ name, grown: 0 }));
    await this.player.store({ 'live/games/run': seal({ ...game, run: { ...game.run, belt } }) });
    await this.player.reload();
  }
}
