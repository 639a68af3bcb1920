import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pack } from '../../src/lists/link/packing';
import { challengeFragment, readChallenge } from '../../src/modes/run/link';
import { landsOf, offerAfter } from '../../src/modes/run/road';
import { MemoryStorage } from '../app/memory';
import { Device, playing } from '../app/page';
import { OWN, playOn } from './player';

async function sent(settings?) {
  const { page } = await playing(OWN, settings);
  const challenge = { plan: page.game.run.plan, toBeat: 1234 };
  return { page, challenge, link: `https://example.org/hangman/#${challengeFragment(challenge)}` };
}

test.each(['en', 'ka'])(
  'a link in %s deals the same words, offers and replies to one with other settings',
  async (language) => {
    const { page, link } = await sent({ language });
    const friend = await new Device(new MemoryStorage(), 'b').visit({ language: 'fr', strict: true });
    await friend.open({ mode: 'run', kind: 'challenge', language, challenge: await readChallenge(link) });
    expect(await playOn(friend)).toEqual(await playOn(page));
    expect([friend.game.run.past, friend.game.toBeat, friend.state.scores]).toEqual([page.game.run.past, 1234, {}]);
    expect(link.length).toBeLessThan(800);
  },
);

test('a link that mail has wrapped or encoded is read, and one that is cut anywhere says so', async () => {
  const { link, challenge } = await sent();
  for (const text of [link.replace(/.{70}/g, '$&\n> '), link.replace('run=', 'run%3D'), `${link}%`])
    expect(await readChallenge(text)).toEqual(challenge);
  for (let end = link.indexOf('=') + 1; end < link.length; end++)
    expect(await readChallenge(link.slice(0, end))).toBe('cut');
});

test('a link with a word, a charm, a key or a language that this release lacks says so', async () => {
  const { plan } = (await sent()).challenge;
  const changes = [
    { words: plan.words.with(3, [{ word: 'snollygost' }, plan.words[3][1]]) },
    { stock: [...plan.stock, 'teapot'] },
    { keys: `${plan.keys}ß` },
    { language: 'tlh' },
  ];
  for (const change of changes)
    expect(await readChallenge(`#${challengeFragment({ plan: { ...plan, ...change }, toBeat: 1 })}`)).toBe('outgrown');
});

test('a link that no run could have made is refused', async () => {
  const { plan } = (await sent()).challenge;
  const made = (change, toBeat = 1) => challengeFragment({ plan: { ...plan, ...change }, toBeat });
  const links = [
    made({ grade: 9 }),
    made({ words: plan.words.slice(1) }),
    made({ stock: ['dice'] }),
    made({ day: 0.5 }),
    made({}, -1),
    pack('run', 1, '{}'),
  ];
  for (const link of links) expect(await readChallenge(`#${link}`)).toBe('invalid');
  expect(await readChallenge(`#${pack('run', 2, '[]')}`)).toBe('newerLink');
});

test('a link of version 1 keeps its lands and offers', async () => {
  const { link, lands, offers } = JSON.parse(
    readFileSync(new URL('../fixtures/formats/challenge-1.json', import.meta.url), 'utf8'),
  );
  const { plan } = await readChallenge(`#${link}`);
  expect([landsOf(plan), offers.map((_, step) => offerAfter(plan, step, []))]).toMatchObject([lands, offers]);
});
