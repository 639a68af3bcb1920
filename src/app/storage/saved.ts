import * as v from 'valibot';
import { slotOf } from '../games';
import type { Settings } from '../settings';
import type { Saved } from '../state';
import type { Saves, Writes } from './saves';
import * as schema from './schema';

/** Only these keys are read at the start, so a long history does not slow it. */
export const LIVE = 'live/';

/** Groups are saved member by member, so that two tabs in two modes do not overwrite each other. */
const FIELDS: Record<Exclude<keyof Saved, 'games'>, v.GenericSchema> = {
  settings: schema.settings,
  place: schema.place,
  seen: schema.words,
  missed: schema.words,
  days: schema.days,
  scores: schema.highScore,
};
const GROUPS = ['games', 'seen', 'missed', 'days', 'scores'] as const;

/** The schema of a record, by its key less the prefix. */
export function liveSchema(name: string): v.GenericSchema | undefined {
  const field = name.replace(/\/.*/s, '');
  // A mode takes whatever is in its slot for a game of its own.
  if (field === 'games')
    return v.pipe(
      schema.game,
      v.check((game) => name === `games/${slotOf(game, game.round.alphabet.language)}`),
    );
  return Object.hasOwn(FIELDS, field) ? FIELDS[field as keyof typeof FIELDS] : undefined;
}

export async function loadSaved(saves: Saves, settings: Settings): Promise<Saved> {
  const records = await saves.read(LIVE, liveSchema);
  const members = (group: string): [string, unknown][] =>
    [...records].flatMap(([name, value]) =>
      name.startsWith(`${group}/`) ? [[name.slice(group.length + 1), value]] : [],
    );
  const groups = Object.fromEntries(GROUPS.map((group) => [group, Object.fromEntries(members(group))]));
  // Each record has passed the schema of its field.
  return { settings: records.get('settings') ?? settings, place: records.get('place') ?? 'menu', ...groups } as Saved;
}

/** The writes that turn what was kept into what is kept now. */
export function changesIn(before: Saved, after: Saved): Writes {
  const [old, now] = [flatten(before), flatten(after)];
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter((key) => old.get(key) !== now.get(key));
  return new Map(changed.map((key) => [LIVE + key, now.get(key)]));
}

function flatten(kept: Saved): Map<string, unknown> {
  const members = GROUPS.flatMap((group) =>
    Object.entries(kept[group]).map(([name, value]) => [`${group}/${name}`, value] as const),
  );
  return new Map<string, unknown>([['settings', kept.settings], ['place', kept.place], ...members]);
}
