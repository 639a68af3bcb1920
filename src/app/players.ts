import type { Messages } from '../content/messages/en';
import type { Outfit } from '../pictures/outfits';
import type { Records } from './storage/envelope';
import { FIRST_PLAYER, PLAYERS } from './storage/keys';

/** What the device knows of a player. Her settings, games and results are under her `homeOf`. */
export interface Profile {
  /** Empty for the first player, until she is renamed. */
  name: string;
  outfit: Outfit;
  /** The name of the card whose `player` she is, if she is not an ordinary one. */
  kind?: string;
  /** She has these on every device that she has been merged with. Two players who share one are the same. */
  tokens: string[];
  /** When her name or figure was last changed. */
  changedAt: number;
  /** The player with the highest was chosen last. */
  turn: number;
  removedAt?: number;
  /** All that she had is gone. Her tokens stay, so that a back-up does not bring her back unasked. */
  erased?: boolean;
}

export interface Player extends Profile {
  /** Hers on this device only. */
  id: string;
}

export const LONGEST_NAME = 30;

export const UNNAMED: Profile = { name: '', outfit: 'teal', tokens: [], changedAt: 0, turn: 0 };

/** Everybody among the records, the removed too. The first player needs no profile, so playing alone stores none. */
export function playersIn(records: Records): Player[] {
  const stored = [...records].flatMap(([key, profile]) =>
    key.startsWith(PLAYERS) && profile ? [{ ...(profile as Profile), id: key.slice(PLAYERS.length) }] : [],
  );
  return stored.some(({ id }) => id === FIRST_PLAYER) ? stored : [{ ...UNNAMED, id: FIRST_PLAYER }, ...stored];
}

export function isPresent({ removedAt }: Profile): boolean {
  return removedAt === undefined;
}

/** The player who was asked for, or if she is not there, the one who was chosen last. */
export function playerAmong(players: Player[], id: string | undefined): Player {
  const present = players.filter(isPresent).sort((a, b) => b.turn - a.turn);
  return present.find((player) => player.id === id) ?? present[0] ?? { ...UNNAMED, id: FIRST_PLAYER };
}

export function nameOf({ name, kind }: Profile, t: Messages): string {
  return name || t.playerNumber(kind ? 2 : 1);
}

export function profileRecord({ id, ...profile }: Player): [string, Profile] {
  return [PLAYERS + id, profile];
}
