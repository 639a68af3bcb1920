// The only code that knows what older versions stored. Once released, a migration never changes.
import type { Migration } from './migration';
import { to2 } from './to-2';
import { to3 } from './to-3';
import { to4 } from './to-4';

type Stored = [key: string, envelope: { version: number; data: unknown }];

/** The first leads from version 1 to 2, and so on. Version 4 moves records among each other, so it takes them all at once. */
const MIGRATIONS: Migration[] = [to2, to3];

/** The records in the latest version, by key. A migration may look things up `among` the other stored records. */
export function migrate(records: Stored[], among = records): Map<string, unknown> {
  const envelopes = new Map(among);
  const other = (key: string): unknown => envelopes.get(key)?.data;
  const migrated = records.map(([key, { version, data }]): ReturnType<Migration> => {
    // A record that is too damaged to migrate stays as it is, so that checking it sets it aside whole.
    const asItIs: ReturnType<Migration> = [key, data ?? null];
    try {
      return MIGRATIONS.slice(version - 1).reduce(([key, data], step) => step(key, data, other), asItIs);
    } catch {
      return asItIs;
    }
  });
  const kept = new Map(migrated.filter((record): record is [string, unknown] => record[1] !== undefined));
  return records.some(([, { version }]) => version < 4) ? to4(kept) : kept;
}
