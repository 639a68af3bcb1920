// A tab holds one player's save. These read what it needs of the others'.

import { isOver } from '../core/game';
import type { AnyGame, Kept } from './contract';
import { isPresent, type Player } from './players';
import { defaults, type Settings, settingsOf } from './settings';
import type { Records } from './storage/envelope';
import { GAMES, homeOf, ownedBy, SETTINGS } from './storage/keys';
import { type Saved, savedOf } from './storage/saved';
import type { World } from './world';

/** A player's settings, and the part of her `live/` that is under `prefixes`. */
export async function partOfSave(
  { saves, languages, edition }: World,
  { id }: Player,
  prefixes: string[] = [],
): Promise<Saved & Kept & { settings: Settings }> {
  const parts = await Promise.all([SETTINGS, ...prefixes].map((prefix) => saves.read(homeOf(id) + prefix)));
  const saved = savedOf(
    ownedBy(
      id,
      parts.flatMap((records) => [...records]),
    ),
  );
  return { ...saved, settings: settingsOf(saved.storedSettings, defaults(languages, edition)) };
}

/** The ids of the lists whose words nobody may see yet, because somebody is in the middle of a try. */
export async function guardedLists({ saves }: World, players: Player[]): Promise<Set<string | undefined>> {
  const all = await Promise.all(players.filter(isPresent).map(({ id }) => saves.read(homeOf(id) + GAMES)));
  const isGuarding = (game: AnyGame): boolean =>
    game.wordsToCome !== undefined && (game.wordsToCome > 0 || !isOver(game));
  return new Set(
    all.flatMap((records) => ([...records.values()] as AnyGame[]).filter(isGuarding).map(({ list }) => list)),
  );
}

/** Every player's games of a list, by stored key. Their modes are loaded, and have checked them. */
export async function gamesOfList(world: World, players: Player[], list: string): Promise<Map<string, AnyGame>> {
  const { saves, modes } = world;
  const all: Records[] = await Promise.all(players.map(({ id }) => saves.read(homeOf(id) + GAMES)));
  const ofList = (all.flatMap((records) => [...records]) as [string, AnyGame][]).filter(
    ([, game]) => game.list === list,
  );
  const unloaded = ofList.flatMap(([, { mode }]) => (mode in modes.features ? [] : mode));
  if (unloaded.length === 0) return new Map(ofList);
  await modes.load(unloaded);
  return gamesOfList(world, players, list);
}
