// Where records are stored. A player's own are under her home, and all others belong to the device.
import type { Records } from './envelope';

/** Of a player's records only these are read at the start, so a long history does not slow it. */
export const LIVE = 'live/';
export const SETTINGS = `${LIVE}settings`;
export const ACTIVE_SLOT = `${LIVE}slot`;
export const GAMES = `${LIVE}games/`;
export const SCORES = `${LIVE}scores/`;
export const RESULTS = 'result/';
/** What is over, so that no back-up brings it back. */
export const ENDED = 'ended/';
/** What a mode keeps for her, and reads only when it needs it. */
export const OWN = 'own/';
/** What a mode works out from those. It is not backed up. */
export const INDEX = 'index/';
export const PERSONAL = [LIVE, RESULTS, ENDED, OWN, INDEX];

/** Of the device's records only these are read at the start. */
export const DEVICE = 'device/';
export const PLAYERS = `${DEVICE}players/`;
/** Changes when a list does or a back-up is merged, so that whatever was worked out from them is worked out again. */
export const EPOCH = `${DEVICE}epoch`;
export const LISTS = 'list/';
export const BIN = 'bin/';
/** What was deleted, so that no back-up brings it back. */
export const GONE = 'gone/';
export const BACKED_UP = 'backed-up';
export const ASIDE = 'aside/';

const HOMES = 'player/';
export const FIRST_PLAYER = '1';

/** What the keys of a player's records begin with. The first player's begin with nothing, as when she was alone. */
export function homeOf(player: string): string {
  return player === FIRST_PLAYER ? '' : `${HOMES}${player}/`;
}

/** Whose record a stored key names, if anybody's, and the key without her home. */
export function ownerOf(stored: string): [player: string | undefined, key: string] {
  const [, player = FIRST_PLAYER, key = stored] = stored.match(/^player\/([^/]+)\/(.*)/s) ?? [];
  return PERSONAL.some((prefix) => key.startsWith(prefix)) ? [player, key] : [undefined, stored];
}

/** Puts those of the records that are personal in a player's home. */
export function atHome(player: string, records: Iterable<[string, unknown]>): Records {
  return new Map([...records].map(([key, data]) => [ownerOf(key)[0] ? homeOf(player) + key : key, data]));
}

/** A player's own among the records, without her home. */
export function ownedBy(player: string, records: Iterable<[string, unknown]>): Records {
  const owned = [...records].map(([stored, data]) => [...ownerOf(stored), data] as const);
  return new Map(owned.flatMap(([owner, key, data]) => (owner === player ? [[key, data]] : [])));
}
