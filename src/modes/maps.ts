import type { HatName } from '../pictures/hats';
import { type AnyGame, type AnyMode, isModeName, MODES, type ModeName } from '.';
import type { MapView } from './mode';

interface SavedProgress {
  games: Record<string, AnyGame>;
  /** By `<group>/<key>`. */
  progress: Record<string, unknown>;
}

/** A map takes the place of a game's slot, so that reloads, history and tabs treat it as they treat a game. */
export function mapSlot(mode: ModeName, page?: number): string {
  return ['map', mode, page].filter((part) => part !== undefined).join('/');
}

/** Whose map a slot names, and which page of it. */
export function mapIn(slot: string): { mode: ModeName; page: number | undefined } | undefined {
  const [, mode = '', page] = slot.match(/^map\/(\w+)(?:\/(\d+))?$/) ?? [];
  return isModeName(mode) && MODES[mode].map ? { mode, page: page ? Number(page) : undefined } : undefined;
}

export function mapOf(slot: string, kept: SavedProgress): MapView | undefined {
  const named = mapIn(slot);
  if (!named) return undefined;
  const held = Object.values(kept.games).find(({ mode }) => mode === named.mode);
  return MODES[named.mode].map?.(progressBy(MODES[named.mode], kept), held, named.page);
}

export function hatsWon(kept: SavedProgress): HatName[] {
  return Object.values(MODES).flatMap((mode) => mode.hats?.(progressBy(mode, kept)) ?? []);
}

function progressBy({ progress: own }: AnyMode, { progress }: SavedProgress): Record<string, unknown> {
  const prefix = `${own?.group}/`;
  return Object.fromEntries(
    Object.entries(progress).flatMap(([name, data]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), data]] : [],
    ),
  );
}
