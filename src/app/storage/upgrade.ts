import { migrate } from '../../migrations';
import type { ModeLoader } from '../loader';
import { defaults } from '../settings';
import { type Envelope, isOlder, type Records, seal } from './envelope';
import { ASIDE, GAMES, SETTINGS } from './keys';
import { checked, kindOf } from './records';

/** The writes that bring every stored value of an older version up to this one. */
export async function upgradeOf(stored: Records, modes: ModeLoader): Promise<Records> {
  const older = [...stored].filter((entry): entry is [string, Envelope] => isOlder(entry[1]));
  const inUse = older.filter(([key]) => !key.startsWith(ASIDE));
  const records = migrate(inUse);
  const writes: Records = new Map(inUse.map(([key]) => [key, undefined]));

  // A release of version 1 sets aside whatever it cannot read, and so may have put sound records of version 2 there.
  for (const [name, envelope] of older.filter(([key]) => key.startsWith(ASIDE))) {
    await modes.load();
    const keyThen = name.slice(ASIDE.length, name.lastIndexOf('/'));
    for (const [key, data] of migrate([[keyThen, envelope]], inUse)) {
      const [setAside, current] = [data, records.get(key)].map((some) => checked(modes, key, some));
      // Where the record that has its key is damaged or newer, that one needs the key until it has been read.
      if (setAside === undefined || (current === undefined && (records.has(key) || stored.has(key)))) continue;
      const merge = key === SETTINGS ? keepChoices : kindOf(modes, key, data)?.merge;
      records.set(key, current === undefined ? setAside : merge?.(current, setAside));
      writes.set(name, undefined);
    }
  }
  // Before version 3 a player began on Easy. One who never chose stays there, with her streak.
  if (
    inUse.some(([key, { version }]) => version < 3 && key.startsWith(GAMES)) &&
    !records.has(SETTINGS) &&
    !stored.has(SETTINGS)
  )
    records.set(SETTINGS, { level: 'easy' });
  for (const [key, data] of records) writes.set(key, seal(data));
  return writes;
}

/** The release that set the settings aside went on from its defaults, so of each pair of values a choice wins. */
function keepChoices(current: unknown, setAside: unknown): unknown {
  const plain: Record<string, unknown> = { ...defaults([]), level: 'easy' };
  const chosen = Object.entries(Object(setAside)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(plain[name]),
  );
  return { ...Object(setAside), ...Object(current), ...Object.fromEntries(chosen) };
}
