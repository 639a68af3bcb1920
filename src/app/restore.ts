// Which player of a back-up is which of the device's. Mixing two cannot be undone, so a doubt is put to the player.
import { MOST_PLAYERS, sameName, withTokens } from './player-edits';
import { isPresent, nameOf, type Player, playersIn, profileRecord } from './players';
import { Problem } from './problem';
import type { AppState } from './state';
import type { Records } from './storage/envelope';
import { ACTIVE_SLOT, FIRST_PLAYER, homeOf, LIVE, ownerOf, PLAYERS, SETTINGS } from './storage/keys';
import { merged, numbered } from './storage/merge';
import type { World } from './world';

/** Where a back-up's player goes, if not to one of the device's. No id is like these. */
export const AS_NEW = '/new';
export const LEFT_OUT = '/out';

export interface Match {
  theirs: Player;
  /** The id of one of the device's players, `AS_NEW` or `LEFT_OUT`. */
  to: string;
  /** Where `to` is only a guess: the device's players that she may be. */
  among?: Player[];
}

export async function matchPlayers(
  { players, messages: t }: AppState,
  backup: Records,
  world: World,
): Promise<Match[]> {
  const [present, arriving] = [players.filter(isPresent), playersIn(backup).filter(isPresent)];
  const twinIn = (some: Player[], { tokens }: Player): Player | undefined =>
    some.find((other) => other.tokens.some((token) => tokens.includes(token)));
  const unclaimed = present.filter((ours) => !twinIn(arriving, ours));
  const unnamed = unclaimed.find(({ id, name }) => id === FIRST_PLAYER && !name);
  const live = await world.saves.readOwn(FIRST_PLAYER, LIVE);
  const unused =
    present.length === 1 && unnamed && [...live.keys()].every((key) => [SETTINGS, ACTIVE_SLOT].includes(key));
  const heir = arriving.find(({ id }) => id === FIRST_PLAYER) ?? arriving.find(({ kind }) => !kind);

  return arriving.map((theirs): Match => {
    const twin = twinIn(present, theirs);
    if (twin) return { theirs, to: twin.id };
    const among = unclaimed.filter(({ kind }) => kind === theirs.kind);
    if (twinIn(players, theirs)) return { theirs, to: LEFT_OUT, among };
    if (unused) return { theirs, to: theirs === heir ? FIRST_PLAYER : AS_NEW };
    const namesake = among.find((ours) => sameName(nameOf(ours, t), nameOf(theirs, t)));
    // A back-up that was made alone, or before there were players, says nothing of whose it is.
    const anybody = theirs.tokens.length === 0 ? (namesake ?? among[0]) : undefined;
    if (anybody && present.length === 1) return { theirs, to: anybody.id };
    if (anybody || namesake) return { theirs, to: (anybody ?? namesake)?.id ?? AS_NEW, among };
    // The first player of each device may be one person, who has given her name on only one of them.
    const mayBe = theirs === heir && among.length > 0 && (unnamed || !theirs.name);
    return { theirs, to: AS_NEW, ...(mayBe && { among }) };
  });
}

/** The writes that merge a back-up, player by player. */
export async function restored(state: AppState, backup: Records, matches: Match[], world: World): Promise<Records> {
  const players = new Map(state.players.map((player) => [player.id, player]));
  const namesBut = (id: string): string[] =>
    [...players.values()].flatMap((other) =>
      isPresent(other) && other.id !== id ? nameOf(other, state.messages) : [],
    );
  const homes = new Map<string | undefined, string>();
  // Those who are here come first, because a new name of theirs may free one for a newcomer.
  for (const { theirs, to } of matches.toSorted((a, b) => Number(a.to === AS_NEW) - Number(b.to === AS_NEW))) {
    if (to === LEFT_OUT) continue;
    const ours = players.get(to);
    const id = ours?.id ?? world.newId();
    const { name, outfit, changedAt } = !ours || theirs.changedAt > ours.changedAt ? theirs : ours;
    const shown = nameOf({ ...theirs, name }, state.messages);
    const taken = namesBut(id).some((other) => sameName(other, shown));
    const free = taken ? (ours?.name ?? numbered(shown, namesBut(id))) : name;
    const tokens = [...new Set([...(ours?.tokens ?? []), ...theirs.tokens])];
    players.set(id, { ...(ours ?? { ...theirs, turn: 0 }), id, name: free, outfit, changedAt, tokens });
    homes.set(theirs.id, homeOf(id));
  }
  const all = [...players.values()];
  if (all.filter(isPresent).length > MOST_PLAYERS) throw new Problem('tooManyPlayers', String(MOST_PLAYERS));

  const rehomed = [...backup].flatMap(([stored, data]): [string, unknown][] => {
    const [owner, key] = ownerOf(stored);
    if (!owner) return key.startsWith(PLAYERS) ? [] : [[key, data]];
    return homes.has(owner) ? [[homes.get(owner) + key, data]] : [];
  });
  const writes = await merged(world, new Map(rehomed));
  // Whoever plays alone and unnamed stays without a profile.
  if (all.length === 1 && all[0]?.tokens.length === 0) return writes;
  return new Map([...writes, ...all.map(profileRecord), ...withTokens(all, world.newId)]);
}
