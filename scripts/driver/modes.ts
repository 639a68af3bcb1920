import type { Player } from './player';

/** How each mode is started from the menu of a new player. */
export const STARTS: Record<string, (player: Player) => Promise<void>> = {
  Play: (player) => player.start('Play'),
  Arcade: (player) => player.start('Arcade', /^Against the clock/),
  Relaxed: (player) => player.start('Arcade', /^Relaxed/),
  Daily: (player) => player.start('Daily'),
  Evil: (player) => player.start('Evil', /^Easy/),
  async 'Two players'(player) {
    await player.press('Two players');
    await player.fill('Secret word', 'otter');
    await player.start('Start');
  },
  async 'My lists'(player) {
    await saveList(player, 'comet - an icy visitor\norbit - a path around a star');
    await player.start('Play');
  },
  Classroom: (player) => player.start('My lists', 'Classroom', 'Start'),
};

/** Leaves My lists open. */
export async function saveList(player: Player, text: string, name = 'Space'): Promise<void> {
  await player.press('My lists', 'New list');
  await player.fill(/^Name$/, name);
  await player.fill('Words, with clues', text);
  await player.press('Save');
  await player.page.getByRole('region', { name, exact: true }).waitFor();
}
