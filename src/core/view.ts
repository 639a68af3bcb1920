import { hiddenKeys, type Outcome, opening, type Round, stateOf, type Verdict } from './round';
import { allowance } from './rules';
import { type Score, scoreOf } from './score';

export interface Tile {
  /** `given` is a space, digit or mark; `missed` is a letter that only the loss turned over. */
  kind: 'given' | 'hidden' | 'open' | 'missed';
  /** Empty while hidden. */
  character: string;
}

/** All that a player may see of a round. The answer is not in it until the end. */
export interface View {
  tiles: Tile[];
  /** The word with `_` for each hidden letter. */
  pattern: string;
  verdicts: Record<string, Verdict>;
  lives: number;
  allowance: number;
  misses: number;
  combo: number;
  canHint: boolean;
  outcome: Outcome;
  /** Present after a win. */
  score: Score | undefined;
}

export function viewOf(round: Round): View {
  const state = stateOf(round);
  const { verdicts, lives, misses, combo, outcome } = state;
  const tiles = state.tiles.map(({ character, key, open }): Tile => {
    if (open) return { kind: key ? 'open' : 'given', character };
    return outcome === 'lost' ? { kind: 'missed', character } : { kind: 'hidden', character: '' };
  });
  const letters = opening(round).tiles.filter((tile) => !tile.open).length;
  return {
    tiles,
    pattern: tiles.map((tile) => tile.character || '_').join(''),
    verdicts,
    lives,
    allowance: allowance(round.rules),
    misses,
    combo,
    canHint: outcome === 'playing' && hiddenKeys(state).length > 1,
    outcome,
    score: outcome === 'won' ? scoreOf({ ...state, letters }) : undefined,
  };
}
