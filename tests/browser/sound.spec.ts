import { expect, test } from './fixtures';

/** Taps whatever reaches the speakers, and keeps the loudest moment and its pitch. */
function listen() {
  const connect = AudioNode.prototype.connect;
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      window.contexts.push(this);
    }
  };
  window.heard = { level: 0, hertz: 0 };
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this instanceof GainNode) {
      const ear = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
      connect.call(this, ear);
      const [wave, spectrum] = [new Float32Array(8192), new Float32Array(4096)];
      setInterval(() => {
        ear.getFloatTimeDomainData(wave);
        ear.getFloatFrequencyData(spectrum);
        const level = Math.hypot(...wave) / Math.sqrt(wave.length);
        const hertz = (spectrum.indexOf(Math.max(...spectrum)) * this.context.sampleRate) / 8192;
        if (level > window.heard.level) window.heard = { level, hertz };
        window.level = level;
        window.audio = this.context;
      }, 20);
    }
    return connect.call(this, target, ...rest);
  };
}

/** The loudest moment in the 0.7 s of audio after a key. */
async function hear(page, key) {
  await page.waitForFunction(() => window.level < 0.0005);
  const start = await page.evaluate(() => {
    window.heard = { level: 0, hertz: 0 };
    return window.audio.currentTime;
  });
  await page.keyboard.press(key);
  await page.waitForFunction((since) => window.audio.currentTime > since + 0.7, start);
  return page.evaluate(() => window.heard);
}

/** A key that is refused makes a click, so sound has loaded once one is heard. */
async function unlock(page) {
  await expect
    .poll(async () => page.keyboard.press('1').then(() => page.evaluate(() => window.heard.level)))
    .toBeGreaterThan(0);
}

test.beforeEach(async ({ page, player }) => {
  await page.addInitScript(listen);
  await player.playWord('planet');
  await unlock(page);
});

test('hits chime a step higher as the combo grows, and a miss is a low thud', async ({ page }) => {
  const [first, second, miss] = [await hear(page, 'p'), await hear(page, 'l'), await hear(page, 'z')];
  expect(first.level).toBeGreaterThan(0.02);
  expect(first.hertz).toBeCloseTo(523, -1.3);
  expect(second.hertz).toBeCloseTo(587, -1.3);
  expect(miss.level).toBeGreaterThan(0.02);
  expect(miss.hertz).toBeLessThan(300);
});

test('mute gives silence, and is remembered', async ({ page, player }) => {
  await player.press('Mute');
  expect((await hear(page, 'p')).level).toBeLessThan(0.0005);
  await player.reload();
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test('the volume scales the signal, and is remembered', async ({ page, player }) => {
  const loud = await hear(page, 'z');
  await player.press('Menu', 'Settings');
  await page.getByRole('slider', { name: 'Volume' }).fill('20');
  await player.records();
  await player.playWord('planet');
  await unlock(page);
  expect((await hear(page, 'x')).level / loud.level).toBeCloseTo(0.25, 1);
});

test('sound that the system has suspended comes back with the next key', async ({ page }) => {
  await page.evaluate(() => window.audio.suspend());
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => window.audio.state === 'running');
  expect((await hear(page, 'p')).level).toBeGreaterThan(0.02);
});

test('sounds are dropped, not queued, while audio is locked', async ({ page, player }) => {
  await hear(page, 'Shift');
  await page.evaluate(async () => {
    await window.audio.suspend();
    window.audio.resume = async () => {};
    window.heard = { level: 0, hertz: 0 };
  });
  await player.type('plz');
  await player.shows('pl____', 5);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  const start = await page.evaluate(async () => {
    await AudioContext.prototype.resume.call(window.audio);
    return window.audio.currentTime;
  });
  await page.waitForFunction((since) => window.audio.currentTime > since + 0.7, start);
  expect(await page.evaluate(() => window.heard.level)).toBeLessThan(0.0005);
});

test('only one audio context is open', async ({ page }) => {
  expect(await page.evaluate(() => window.contexts.filter(({ state }) => state !== 'closed').length)).toBe(1);
});
