import loops from '../../assets/music/loops.json' with { type: 'json' };
import { expect, test } from './fixtures';

test('as a browser decodes it, each loop joins up with itself and lies well beneath the effects', async ({
  player,
  page,
  site,
}) => {
  await player.open();
  const measure = (name, [from, length] = [0, 0]) =>
    page.evaluate(
      async ([url, from, length]) => {
        const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(
          await (await fetch(url)).arrayBuffer(),
        );
        const samples = sound.getChannelData(0);
        const level = (start, at = (index) => samples[index]) =>
          Math.hypot(...Array.from({ length: 2400 }, (_, n) => at(start + n))) / Math.sqrt(2400);
        const loudest = Math.max(
          ...Array.from({ length: Math.floor(samples.length / 2400) }, (_, n) => level(n * 2400)),
        );
        // What follows the loop's end in the file is what should follow it when it starts again.
        return { loudest, seam: level(from * 48 - 1200, (index) => samples[index] - samples[index + length * 48]) };
      },
      [[...site.files.keys()].find((file) => new RegExp(`/${name}-.*mp3$`).test(file)), from, length],
    );
  const effects = await measure('sprite');
  for (const [name, place] of Object.entries(loops)) {
    const { loudest, seam } = await measure(name, place);
    expect(20 * Math.log10(loudest / effects.loudest), name).toBeLessThan(-11);
    expect(20 * Math.log10(loudest / effects.loudest), name).toBeGreaterThan(-16);
    expect(20 * Math.log10(seam / loudest), name).toBeLessThan(-25);
  }
});

test('music follows the screen, and stops for its switch, a hidden tab and a lesson', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.looping = new Set();
    const { start, disconnect } = AudioBufferSourceNode.prototype;
    Object.assign(AudioBufferSourceNode.prototype, {
      start(...args) {
        if (this.loop) window.looping.add(this);
        return start.apply(this, args);
      },
      disconnect(...args) {
        window.looping.delete(this);
        return disconnect.apply(this, args);
      },
    });
  });
  const plays = (...names) =>
    expect
      .poll(() =>
        page.evaluate(() =>
          [...window.looping].map(({ loopStart, loopEnd }) => Math.round((loopEnd - loopStart) * 1000)),
        ),
      )
      .toEqual(names.map((name) => loops[name][1]));
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await player.open();
  await page.waitForLoadState('networkidle');
  await player.press('Journey');
  await plays('farm');
  await hide(true);
  await plays();
  await hide(false);
  await player.press('Menu');
  await plays('menu');
  await player.press('Settings');
  await page.getByLabel('Music').uncheck();
  await plays();
  await page.getByLabel('Music').check();
  await plays('menu');
  await player.press('Close', 'Classroom');
  await player.press('Start');
  await plays();
});
