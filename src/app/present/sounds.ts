import { OUTLINES } from '../../pictures/parts';
import type { AppEvent, AppState } from '../state';
import { frameOf } from './frame';

export type Effect = 'key' | 'hit' | 'miss' | 'drawing' | 'melt' | 'pop' | 'hurry' | 'lastLife' | 'win' | 'loss';

export interface SoundCue {
  effect: Effect;
  /** How long after the event. */
  ms?: number;
  rate?: number;
}

/** Semitones of the major pentatonic scale, in which every effect is written. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
/** The time between two tiles turning. */
const TILE_MS = 110;

export function cuesFor(state: AppState, events: AppEvent[]): SoundCue[] {
  if (events.length === 0) return [];
  const { picture, round } = frameOf(state);
  const view = round?.view;
  const guessed = events.some(({ type }) => ['hit', 'miss', 'solved'].includes(type));
  const counted = (guessed && round?.chimes) || [];
  const cues = events.flatMap((event, index): SoundCue[] => {
    // Letters that open in the wake of a guess share its chimes.
    if (event.type === 'opened' && index > 0) return [];
    switch (event.type) {
      case 'hit':
      case 'hinted':
      case 'opened':
      case 'solved':
        return [{ effect: 'key' }, ...chimes(event.positions.length, view?.combo ?? 1)];
      case 'miss':
      case 'repeat':
      case 'wrong-word': {
        const heartbeat: SoundCue[] = view?.lives === 1 ? [{ effect: 'lastLife', ms: 700 }] : [];
        return [{ effect: 'miss' }, { effect: OUTLINES[picture].sound, ms: 40 }, ...heartbeat];
      }
      case 'life-taken':
        return [{ effect: OUTLINES[picture].sound }];
      case 'followed':
        return [];
      case 'hurry':
        return [{ effect: 'hurry' }];
      case 'ruled-out':
      case 'life-given':
        return chimes(4, 3);
      case 'shown':
        return round?.banner ? chimes(3, 1) : [{ effect: 'key' }];
      case 'won':
        return [{ effect: 'win', ms: 520 }];
      case 'lost':
        return [{ effect: 'loss', ms: 520 }];
      default:
        return [{ effect: 'key' }];
    }
  });
  return [...cues, ...counted.map((ms, index) => chime(index + 3, ms))];
}

/** The menu has music, and a mode may bring its own. Any other round is left quiet, for a class, a voice or a thought. */
export function tuneFor(state: AppState): string | undefined {
  const { music, muted, volume } = state.settings;
  if (!music || muted || volume === 0) return undefined;
  const { screen, tune } = frameOf(state);
  return screen === 'menu' ? 'menu' : tune;
}

function chimes(tiles: number, combo: number): SoundCue[] {
  return Array.from({ length: Math.min(tiles, 4) }, (_, tile) => chime(Math.max(0, combo - 1) + tile, tile * TILE_MS));
}

function chime(step: number, ms: number): SoundCue {
  return { effect: 'hit', ms, rate: 2 ** ((SCALE[Math.min(SCALE.length - 1, step)] ?? 0) / 12) };
}
