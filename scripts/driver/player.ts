import { expect, type Locator, type Page } from '@playwright/test';
import type { AnyGame } from '../../src/app/contract';
import { seal } from '../../src/app/storage/envelope';
import { FIRST_PLAYER, homeOf } from '../../src/app/storage/keys';
import { hiddenKeys, stateOf, wrongKeys } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { makeFragment, type Shared } from '../../src/lists/link/fragment';

/** Code for the page is given as text, because the TypeScript loader adds helpers that the page lacks. */
export const WITH_STORE = `(mode, work) => new Promise((resolve, reject) => {
  const request = indexedDB.open('hangman:' + new URL('.', location.href).pathname);
  request.onsuccess = () => {
    const transaction = request.result.transaction('records', mode);
    const result = work(transaction.objectStore('records'));
    transaction.oncomplete = () => { request.result.close(); resolve(result()); };
    transaction.onerror = reject;
  };
})`;

/** Plays the built game as a person would. It learns the answer by reading the save. */
export class Player {
  readonly body: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.body = page.locator('body');
  }

  async open(): Promise<void> {
    await this.page.goto(this.url);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  ready(): Promise<void> {
    return this.finds('body.painted');
  }

  /** Looks in every frame. A locator looks only twice a second after its first tries, which adds up over many starts. */
  async finds(selector: string): Promise<void> {
    await this.page.waitForFunction((css) => document.querySelector(css), selector);
  }

  async offlineReady(): Promise<void> {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  }

  /** The addresses in the offline copy whose contents are this text. */
  keptAs(text: string): Promise<string[]> {
    return this.page.evaluate(async (sought) => {
      const found: string[] = [];
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys())
          if ((await (await cache.match(request))?.text()) === sought) found.push(request.url);
      }
      return found;
    }, text);
  }

  linkTo(word: string, more: Partial<Shared> = {}): string {
    const shared = {
      name: 'Link',
      entries: [{ word }],
      language: 'en',
      strict: false,
      rules: CLASSIC,
      picture: 'gallows',
    };
    return `${this.url}#${makeFragment({ ...shared, ...more })}`;
  }

  /** Starts a round with a known word, by the link that plays it. */
  async playWord(word: string, more?: Partial<Shared>): Promise<void> {
    await this.page.goto('about:blank');
    await this.page.goto(this.linkTo(word, more));
    await this.ready();
    await this.sees('play');
  }

  /** Of buttons with one name, the one in the dialog on top comes last. */
  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  /** A press waits until nothing is loading, or it could take a button beneath a dialog that is still to come. */
  async onTop(name: string | RegExp): Promise<Locator> {
    await this.finds('body[data-screen]:not([data-busy])');
    const top = this.page.locator('dialog[open]:not(:has(dialog[open])), main:not(:has(dialog[open]))');
    return top.getByRole('button', { name, exact: true }).last();
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await (await this.onTop(name)).click();
  }

  fill(label: string | RegExp, text: string): Promise<void> {
    return this.page.getByLabel(label).fill(text);
  }

  /** Presses buttons in turn, the last of which starts a round. */
  async start(...names: (string | RegExp)[]): Promise<void> {
    await this.press(...names);
    await this.sees('play');
  }

  key(letter: string): Locator {
    return this.page.locator(`[data-key="${letter}"]`);
  }

  sees(screen: 'menu' | 'map' | 'play' | 'over'): Promise<void> {
    return this.finds(`body[data-screen="${screen}"]`);
  }

  async shows(pattern: string, lives?: number): Promise<void> {
    await expect(this.body).toHaveAttribute('data-pattern', pattern);
    if (lives !== undefined) await expect(this.body).toHaveAttribute('data-lives', String(lives));
  }

  async type(letters: Iterable<string>): Promise<void> {
    for (const letter of letters) {
      if (/[a-z]/i.test(letter)) await this.page.keyboard.press(letter);
      else await this.key(letter).click();
    }
  }

  async records(prefix = ''): Promise<Record<string, { version: number; data: unknown }>> {
    return this.page.evaluate(`(${WITH_STORE})('readonly', (store) => {
      const range = IDBKeyRange.bound('${prefix}', '${prefix}\\uffff');
      const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
      return () => Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
    })`);
  }

  async store(records: Record<string, unknown>): Promise<void> {
    await this.page.evaluate(`(${WITH_STORE})('readwrite', (store) => {
      for (const [key, value] of Object.entries(${JSON.stringify(records)})) store.put(value, key);
      return () => {};
    })`);
  }

  /** The saved game that this tab shows. */
  async game(): Promise<AnyGame> {
    const slot = await this.page.waitForFunction(() => history.state?.slot);
    const player = await this.page.evaluate(() =>
      sessionStorage.getItem(`hangman:${new URL('.', location.href).pathname}player`),
    );
    const key = `${homeOf(player ?? FIRST_PLAYER)}live/games/${await slot.jsonValue()}`;
    const game = (await this.records(key))[key]?.data;
    if (!game) throw new Error(`Nothing is saved under ${key}`);
    return game as AnyGame;
  }

  /** The untried keys that would hit, and those that would miss. */
  async keys(): Promise<{ hits: string[]; misses: string[] }> {
    const { round } = await this.game();
    const state = stateOf(round);
    return { hits: hiddenKeys(state), misses: wrongKeys(round.alphabet, state) };
  }

  async win(): Promise<void> {
    await this.type((await this.keys()).hits);
    await this.sees('over');
  }

  async lose(): Promise<void> {
    const lives = Number(await this.body.getAttribute('data-lives'));
    await this.type((await this.keys()).misses.slice(0, lives));
    await this.sees('over');
  }

  /** Opens the Journey's map as one who has cleared every stop before this one. */
  async reach(stop: number): Promise<void> {
    await this.open();
    await this.store({ 'live/journey/stars': seal(Array(stop - 1).fill(2)) });
    await this.reload();
    await this.press('Journey');
    await this.sees('map');
  }

  /** Plays a stop of the Journey to its end. The word is read afresh for each key, because the crow changes it. */
  async clearStop(): Promise<void> {
    for (;;) {
      if ((await this.body.getAttribute('data-screen')) === 'over') {
        if (!(await this.button('Next word').isVisible())) return;
        await this.start('Next word');
      }
      const barred = await this.page.locator('[data-barred]').evaluateAll((keys) => keys.map((key) => key.dataset.key));
      const key = (await this.keys()).hits.find((hit) => !barred.includes(hit)) ?? '';
      await this.type(key);
      await this.page.locator(`[data-key="${key}"]:not([aria-disabled])`).waitFor({ state: 'hidden' });
    }
  }

  /** By the browser's Back, which from a stop of the Journey leads to the map first. */
  async backToMenu(): Promise<void> {
    if (await this.page.evaluate(() => history.state.inner)) await this.page.goBack().then(() => this.sees('map'));
    await this.page.goBack();
    await this.sees('menu');
  }

  /** Ends a round without knowing the word. */
  async guessBlindly(): Promise<void> {
    await this.type('eaiorntslcudpmhgbfywkvxzjq');
    await this.sees('over');
  }
}

/** Collects what went wrong in a page: thrown errors, console errors, and requests to any other origin. */
export function watchErrors(page: Page, url: string, errors: string[] = []): string[] {
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // A download that a test breaks or blocks on purpose is logged by the browser itself.
    if (message.type() === 'error' && !/Failed to load resource|fetching the script|MIME type/.test(message.text()))
      errors.push(message.text());
  });
  page.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith('http') && origin !== new URL(url).origin) errors.push(`A request left for ${origin}`);
  });
  return errors;
}

/** Counts animation frames in `window.frames_`, from before the page's own scripts run. */
export const COUNT_FRAMES = `window.frames_ = 0;
  const request = window.requestAnimationFrame;
  let counted;
  window.requestAnimationFrame = (draw) => request((time) => {
    if (time !== counted) window.frames_++;
    counted = time;
    draw(time);
  });`;
