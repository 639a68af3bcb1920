import type { HighScores } from '../../core/high-scores';
import type { AnyGame } from '../contract';
import type { StoredSettings } from '../settings';
import type { Records } from './envelope';
import { ACTIVE_SLOT, LIVE, SETTINGS } from './keys';

/** What a player has that outlives the page and is read at the start. */
export interface Saved {
  storedSettings: StoredSettings | undefined;
  /** The slot of what is on screen, or `menu`. Each tab has its own, and a new tab starts where the last one moved. */
  activeSlot: string;
  /** By slot. */
  games: Record<string, AnyGame>;
  /** The words that have been dealt, by deck. */
  seen: Record<string, string[]>;
  /** The words that have been won in any mode, by language. */
  found: Record<string, string[]>;
  scores: HighScores;
  /** What modes remember beyond one game, by `<group>/<key>`. */
  progress: Record<string, unknown>;
  /** The `order` of the latest result. */
  order: number | undefined;
}

const ORDER = `${LIVE}order`;
/** Each member of these is a record of its own, so that a move writes little. */
const GROUPS = ['games', 'seen', 'found', 'scores'] as const;

/** The records of `live/`, each of which has passed the schema of its kind. */
export function savedOf(records: Records): Saved {
  const under = (prefix: string): [string, unknown][] =>
    [...records].flatMap(([key, data]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), data]] : []));
  const isProgress = ([name]: [string, unknown]): boolean =>
    name.includes('/') && !GROUPS.some((group) => name.startsWith(`${group}/`));
  return {
    storedSettings: records.get(SETTINGS),
    activeSlot: records.get(ACTIVE_SLOT) ?? 'menu',
    order: records.get(ORDER),
    progress: Object.fromEntries(under(LIVE).filter(isProgress)),
    ...Object.fromEntries(GROUPS.map((group) => [group, Object.fromEntries(under(`${LIVE}${group}/`))])),
  } as Saved;
}

function recordsOf(saved: Saved): Records {
  const under = (prefix: string, members: object): [string, unknown][] =>
    Object.entries(members).map(([name, data]) => [prefix + name, data]);
  return new Map([
    [SETTINGS, saved.storedSettings],
    [ACTIVE_SLOT, saved.activeSlot],
    [ORDER, saved.order],
    ...under(LIVE, saved.progress),
    ...GROUPS.flatMap((group) => under(`${LIVE}${group}/`, saved[group])),
  ]);
}

/** The writes that turn one into the other. */
export function changesIn(before: Saved, after: Saved): Records {
  const [old, now] = [recordsOf(before), recordsOf(after)];
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter((key) => old.get(key) !== now.get(key));
  return new Map(changed.map((key) => [key, now.get(key)]));
}
