// The real page on the real `App`, in a DOM without a browser. Nothing here has a size, a colour or a canvas.
import { setImmediate } from 'node:timers/promises';
import { fireEvent, waitFor, within } from '@testing-library/dom';
import { render } from 'preact';
import { expect, onTestFinished, vi } from 'vitest';
import { SAMPLES } from '../../scripts/driver/samples';
import { hiddenKeys, stateOf } from '../../src/core/round';
import { mountPage } from '../../src/ui/mount';
import { Device, type Page } from '../app/page';

/** The first use of a dialog compiles its source. */
const PATIENCE = { timeout: 20_000, interval: 5 };

export async function visit(device = new Device(), settings?) {
  const tab = await device.visit(settings);
  document.body.innerHTML = '<div id="page"></div><div id="announcer"></div>';
  const root = document.getElementById('page');
  const listening = vi.spyOn(globalThis, 'addEventListener');
  mountPage(tab.app, root);
  const listeners = [...listening.mock.calls];
  listening.mockRestore();
  onTestFinished(async () => {
    await tab.app.saved();
    render(null, root);
    for (const listener of listeners) removeEventListener(...listener);
  });
  return new Visitor(tab);
}

/** Finds controls by role and name, in the dialog on top, once nothing is loading. */
class Visitor {
  constructor(readonly tab: Page) {}

  private async top() {
    await this.tab.app.saved();
    // One action may start the next, so whatever is chained to it runs first.
    await setImmediate();
    await waitFor(() => expect(document.body.hasAttribute('data-busy')).toBe(false), PATIENCE);
    return within([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body);
  }

  async find(role, name) {
    return (await this.top()).findByRole(role, { name }, PATIENCE);
  }

  async has(role, name) {
    return (await this.top()).queryByRole(role, { name }) !== null;
  }

  async field(label) {
    return (await this.top()).findByLabelText(label, undefined, PATIENCE);
  }

  /** The text of each element that matches. */
  async texts(selector) {
    await this.top();
    return [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  }

  async text(selector = 'main') {
    return (await this.texts(selector)).join(' ');
  }

  async press(...names) {
    for (const name of names) fireEvent.click(await this.find('button', name));
    await this.top();
  }

  async choose(name) {
    fireEvent.click(await this.find('radio', name));
  }

  async tick(label) {
    fireEvent.click(await this.field(label));
  }

  async fill(label, value) {
    const field = await this.field(label);
    fireEvent[field.tagName === 'SELECT' ? 'change' : 'input'](field, { target: { value } });
  }

  /** Starts a mode by the steps of its sample. */
  async start(mode) {
    for (const step of SAMPLES.find(({ name }) => name === mode).steps)
      await (!Array.isArray(step) ? this.press(step) : step[1] === true ? this.tick(step[0]) : this.fill(...step));
  }

  /** Wins by pressing keys. The word is read afresh for each, because an adversary changes it. */
  async win() {
    while (this.tab.frame.screen === 'play')
      await this.press(new RegExp(`^${hiddenKeys(stateOf(this.tab.game.round))[0]}(,|$)`, 'i'));
  }
}
