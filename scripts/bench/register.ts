import { seal } from '../../src/app/storage/envelope';
import { hashOf, hex } from '../../src/core/hash';
import { classNamed } from '../../src/homework/classes';
import type { Player } from '../driver/player';
import { median } from '../median';
import type { Row } from './phone';

const [PUPILS, WEEKS, WORDS] = [30, 40, 20];

/** A year of one class, as it is stored. Each result has three slips. */
function yearOf(className: string): Record<string, unknown> {
  const pupils = Array.from({ length: PUPILS }, (_, n) => `Pupil ${n + 1}`);
  const { id: classId, facts } = classNamed(className, []);
  const roll = Object.fromEntries(pupils.map((name) => [`pupil/${name.toLowerCase()}`, [name, 1]]));
  const records: Record<string, unknown> = {
    [`class/${classId}`]: seal({ id: classId, facts: { ...facts, ...roll } }),
  };
  for (let week = 0; week < WEEKS; week++) {
    const [id, name] = [hex(hashOf(`${className} ${week}`)), `Week ${week + 1}`];
    const date = new Date(Date.UTC(2026, 8, 7 * week + 1)).toISOString().slice(0, 10);
    const entries = Array.from({ length: WORDS }, (_, n) => ({
      word: `word ${week} ${n}`,
      clue: 'a clue of a few words',
    }));
    const set = { id, list: 'a', name, date, classId, spell: true, language: 'en', strict: false, entries };
    records[`assignment/${id}`] = seal({ ...set, dropped: [], revision: 0, sent: true, changedAt: 1 });
    for (const [nth, pupil] of pupils.entries()) {
      const slips = [0, 5, 10].map((place) => [place + (nth % 5), 'wurd']);
      const marks = entries.map((_, place) => (slips.some(([at]) => at === place) ? 'l' : 'w')).join('');
      const tryId = hex(hashOf(id + pupil));
      const result = {
        pupil,
        list: name,
        count: WORDS,
        edition: id,
        tryId,
        attempt: 1,
        spell: true,
        marks,
        slips,
        at: 1,
      };
      records[`hand-in/${id}-${tryId}`] = seal({ ...result, assignment: { id, date, className } });
    }
  }
  return records;
}

const OPENING = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.register')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { subtree: true, childList: true });
  [...document.querySelectorAll('button')].find((button) => button.textContent === 'Results').click();
})`;

const SCROLLING = `(async () => {
  const [box, gaps] = [document.querySelector('.register'), []];
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 240; frame++) {
    const way = frame % 120 < 60 ? 1 : -1;
    box.scrollBy(25 * way, 6 * way);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
})()`;

export async function registers(player: Player): Promise<Row[]> {
  const { page } = player;
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.open();
  const measure = async (from: number, to: number): Promise<number> => {
    for (let nth = from; nth < to; nth++) await player.store(yearOf(`Class ${nth + 1}`));
    const times: number[] = [];
    for (let run = 0; run < 5; run++) {
      await player.reload();
      await player.press('My lists');
      await player.button('Results').waitFor();
      await page.waitForTimeout(400 * to);
      times.push(await page.evaluate<number>(OPENING));
    }
    return median(times);
  };
  const five = await measure(0, 5);
  await page.waitForTimeout(2000);
  const gaps = await page.evaluate<number[]>(SCROLLING);
  const onTime = (100 * gaps.filter((gap) => gap < 25).length) / gaps.length;
  const fifty = await measure(5, 50);
  return [
    ['The register of five classes of 30 over 40 weeks, opened', `${five.toFixed(0)} ms`, '1,000 ms', five < 1000],
    ['Frames on time while it is scrolled', `${onTime.toFixed(1)}%`, '95%', onTime >= 95],
    ['With fifty such classes', `${fifty.toFixed(0)} ms, ${(fifty / five).toFixed(1)} x`, '10 x', fifty <= 10 * five],
  ];
}
