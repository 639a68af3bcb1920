import { expect, type Page } from '@playwright/test';
import type { Player } from './player';
import { SAMPLES } from './samples';

/** How each mode is started from the menu of a new player. */
export const STARTS: Record<string, (player: Player) => Promise<void>> = Object.fromEntries(
  SAMPLES.map(({ name, steps }) => [
    name,
    async (player: Player) => {
      for (const step of steps) {
        if (!Array.isArray(step)) await player.press(step);
        else if (step[1] === true) await player.page.getByLabel(step[0]).check();
        else await player.fill(step[0], step[1]);
      }
      await player.sees('play');
    },
  ]),
);

/** Leaves My lists open. */
export async function saveList(player: Player, text: string, name = 'Space'): Promise<void> {
  await player.press('My lists', 'New list');
  await player.fill(/^Name$/, name);
  await player.fill('Words, with clues', text);
  await player.press('Save');
  await player.page.getByRole('region', { name, exact: true }).waitFor();
}

/** Waits for the editor's table to show these words or clues, and under them its empty row. */
export function expectColumn(page: Page, field: 'word' | 'clue', texts: string[]): Promise<void> {
  const shown = (): Promise<string[]> =>
    page.locator(`[data-cell$="${field}"]`).evaluateAll((cells: HTMLInputElement[]) => cells.map(({ value }) => value));
  return expect.poll(shown).toEqual([...texts, '']);
}
