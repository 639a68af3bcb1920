// What a player is told and hears at each kind of stop, move by move. A change here is a change of the game.
import { expect, test } from 'vitest';
import { cuesFor, tuneFor } from '../../src/app/present/sounds';
import { hiddenKeys, stateOf } from '../../src/core/round';
import { playing } from './page';

/** The first stop of each twist, and a plain one. */
const STOPS = [0, 2, 5, 9, 11, 15, 21, 31, 41];

test('the Journey', async () => {
  const { page } = await playing();
  const lines = [];
  page.app.subscribe((state, events) => {
    const sounds = cuesFor(state, events).map(({ effect, ms = 0 }) => `${effect}@${ms}`);
    lines.push(`${page.said.at(-1)} [${sounds.join(' ')}]`);
  });
  for (const stop of STOPS) {
    await page.open({ mode: 'journey', stop });
    lines.push(`# Stop ${stop + 1}, to the tune of the ${tuneFor(page.state)}`);
    for (let word = 0; word < 2; word++) {
      await page.type('qeu');
      while (page.frame.screen === 'play') {
        const hits = hiddenKeys(stateOf(page.game.round));
        await page.type(hits.findLast((key) => !page.frame.round.barred.includes(key)));
      }
      await page.next();
    }
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../fixtures/transcripts/journey.txt');
});
