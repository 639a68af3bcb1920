import { type Alphabet, characters, keyOf, lower, tidy } from './alphabet';
import { allowance, type Rules } from './rules';

/** A round is its set-up and the moves that were accepted. All else is derived by `stateOf`. */
export interface Round {
  rules: Rules;
  alphabet: Alphabet;
  /** The word that it began with. A twist may have switched it since: see `wordOf`. */
  word: string;
  /** How many characters at the start of the word are its article, which is open from the start. */
  article?: number;
  /** Lives that went before it began, where several words share theirs. */
  spent?: number;
  moves: Move[];
}

export type PlayerMove =
  | { type: 'guess'; key: string }
  | { type: 'solve'; text: string }
  /** Opens the first hidden letter. */
  | { type: 'hint' }
  | { type: 'clue' }
  | { type: 'give-up' };

/** What a twist may do to a round. None of these is a guess: they use no turn, and leave the combo as it is. */
export type TwistMove =
  | { type: 'open'; key: string }
  /** Shows that some keys are not in the word. */
  | { type: 'rule-out'; keys: string[] }
  | { type: 'give-life' }
  /** A price, such as a clue's. It is no miss. */
  | { type: 'take-life' }
  /** Goes on with another word, which must fit all that the player has been shown. */
  | { type: 'switch-word'; word: string };

export type Move = PlayerMove | TwistMove;

/** `untrue` is for a twist's move that would tell a lie or change nothing. */
export type Refusal = 'over' | 'not-a-letter' | 'repeat' | 'whole-word-only' | 'last-letter' | 'barred' | 'untrue';

export type RoundEvent =
  | { type: 'hit'; key: string; positions: number[]; combo: number }
  | { type: 'miss'; key: string }
  /** A repeat that the rules charge for. */
  | { type: 'repeat'; key: string; inWord: boolean }
  | { type: 'hinted'; key: string; positions: number[] }
  | { type: 'solved'; positions: number[] }
  | { type: 'wrong-word' }
  | { type: 'clue' }
  | { type: 'opened'; key: string; positions: number[] }
  | { type: 'ruled-out'; keys: string[] }
  | { type: 'life-given' }
  | { type: 'life-taken' }
  | { type: 'switched' }
  | { type: 'refused'; reason: Refusal; key?: string }
  | { type: 'won' }
  | { type: 'lost' };

export type Outcome = 'playing' | 'won' | 'lost';
/** Whether a key is in the word. */
export type Verdict = 'hit' | 'miss';

export interface TileState {
  character: string;
  /** Absent for spaces, digits and marks. */
  key: string | undefined;
  open: boolean;
}

export interface RoundState {
  word: string;
  tiles: TileState[];
  verdicts: Record<string, Verdict>;
  /** The keys whose miss was shown by a twist, and cost nothing. */
  ruledOut: string[];
  wrongWords: string[];
  lives: number;
  misses: number;
  combo: number;
  bestCombo: number;
  hints: number;
  clueBought: boolean;
  outcome: Outcome;
}

const UNTRUE: RoundEvent = { type: 'refused', reason: 'untrue' };

export function newRound(word: string, alphabet: Alphabet, rules: Rules, article = 0): Round {
  return { rules, alphabet, word: tidy(word), ...(article > 0 && { article }), moves: [] };
}

/** The one step of the game. A refused move gives the same round back, and the reason. */
export function play(round: Round, move: Move): { round: Round; events: RoundEvent[] } {
  const events = apply(round, replayed(round), move);
  if (events[0]?.type === 'refused') return { round, events };
  return { round: { ...round, moves: [...round.moves, move] }, events };
}

/** One guess asks for the state of the same round a dozen times. */
const states = new WeakMap<Round, RoundState>();

export function stateOf(round: Round): Readonly<RoundState> {
  const state = states.get(round) ?? replayed(round);
  states.set(round, state);
  return state;
}

function replayed(round: Round): RoundState {
  const state = opening(round);
  for (const move of round.moves) apply(round, state, move);
  return state;
}

/** The word as it stands now. */
export function wordOf({ word, moves }: Round): string {
  return moves.findLast((move) => move.type === 'switch-word')?.word ?? word;
}

/** Whether a move is an attempt at the word, by a letter or whole. */
export function isGuess({ type }: Move): boolean {
  return type === 'guess' || type === 'solve';
}

/** Each move of a round with the round as it stood before it, and what came of it. */
export function historyOf(round: Round): { before: Round; move: Move; after: Round; events: RoundEvent[] }[] {
  return round.moves.map((move, index) => {
    const before = { ...round, moves: round.moves.slice(0, index) };
    const { round: after, events } = play(before, move);
    return { before, move, after, events };
  });
}

/** All that has happened in a round, in order. */
export function eventsOf(round: Round): RoundEvent[] {
  const state = opening(round);
  return round.moves.flatMap((move) => apply(round, state, move));
}

export function costsLife({ type }: { type: string }): boolean {
  return type === 'miss' || type === 'repeat' || type === 'wrong-word';
}

/** Whether a round that came from outside could have been played: it hides a letter, has a life, and no move is refused. */
export function replays(round: Round): boolean {
  const state = opening(round);
  return (
    hiddenKeys(state).length > 0 &&
    state.lives > 0 &&
    round.moves.every((move) => apply(round, state, move)[0]?.type !== 'refused')
  );
}

/** The keys still to be found, in the order of the word. */
export function hiddenKeys({ tiles }: RoundState): string[] {
  return [...new Set(tiles.flatMap(({ key, open }) => (key && !open ? [key] : [])))];
}

/** The keys that are not in the word, and not yet known to be so, in the order of the alphabet. */
export function wrongKeys({ keys }: Alphabet, { tiles, verdicts }: RoundState): string[] {
  return [...keys].filter((key) => !verdicts[key] && !tiles.some((tile) => tile.key === key));
}

export function opening({ word, alphabet, rules, article = 0, spent = 0 }: Round): RoundState {
  const tiles = characters(word).map((character, position) => {
    const key = keyOf(alphabet, character);
    return { character, key, open: key === undefined || position < article };
  });
  const allButLast = tiles.filter((tile) => !tile.open).slice(0, -1);
  for (const tile of allButLast.slice(0, rules.reveal)) tile.open = true;
  const counts = { lives: allowance(rules) - spent, misses: 0, combo: 0, bestCombo: 0, hints: 0 };
  return { word, tiles, verdicts: {}, ruledOut: [], wrongWords: [], ...counts, clueBought: false, outcome: 'playing' };
}

/** Changes `state`, which never leaves this module unfinished, and tells what happened. */
function apply(round: Round, state: RoundState, move: Move): RoundEvent[] {
  // The guess that wins the word may also earn a life, which counts where several words share theirs.
  if (move.type === 'give-life' && state.outcome === 'won') return [giveLife(round, state)];
  if (state.outcome !== 'playing') return [{ type: 'refused', reason: 'over' }];
  if (move.type === 'give-up') return [end(state, 'lost')];
  const event = attempt(round, state, move);
  if (costsLife(event)) {
    state.lives -= 1;
    state.misses += 1;
    state.combo = 0;
  } else if (round.rules.turns && !round.rules.oneShot && (event.type === 'hit' || event.type === 'solved')) {
    state.lives -= 1;
  }
  if (state.tiles.every((tile) => tile.open)) return [event, end(state, 'won')];
  return state.lives > 0 ? [event] : [event, end(state, 'lost')];
}

function attempt(round: Round, state: RoundState, move: Exclude<Move, { type: 'give-up' }>): RoundEvent {
  switch (move.type) {
    case 'guess':
      return guess(round, state, move.key);
    case 'solve':
      return solve(round, state, move.text);
    case 'hint':
      return hint(state);
    case 'clue':
      if (state.clueBought) return { type: 'refused', reason: 'repeat' };
      state.clueBought = true;
      return { type: 'clue' };
    case 'open':
      return hiddenKeys(state).includes(move.key)
        ? { type: 'opened', key: move.key, positions: open(state, move.key) }
        : UNTRUE;
    case 'rule-out':
      return ruleOut(round, state, move.keys);
    case 'give-life':
      return giveLife(round, state);
    case 'take-life':
      state.lives -= 1;
      return { type: 'life-taken' };
    case 'switch-word':
      return switchWord(round, state, move.word);
  }
}

function guess({ alphabet, rules }: Round, state: RoundState, typed: string): RoundEvent {
  const key = keyOf(alphabet, tidy(typed));
  if (!key) return { type: 'refused', reason: 'not-a-letter' };
  if (rules.oneShot) return { type: 'refused', reason: 'whole-word-only' };
  const inWord = state.tiles.some((tile) => tile.key === key);
  if (state.verdicts[key]) {
    const costs = rules.repeatsCost && !state.ruledOut.includes(key);
    return costs ? { type: 'repeat', key, inWord } : { type: 'refused', reason: 'repeat', key };
  }
  if (!inWord) {
    state.verdicts[key] = 'miss';
    return { type: 'miss', key };
  }
  const positions = open(state, key);
  // A letter that was shown from the start is no miss, but it earns nothing.
  if (positions.length > 0) extendCombo(state, 1);
  return { type: 'hit', key, positions, combo: state.combo };
}

function solve({ alphabet, rules, article }: Round, state: RoundState, text: string): RoundEvent {
  const { word } = state;
  // A letter without a key is a slip, unless the word itself shows it.
  const shown = characters(word).map((character) => lower(alphabet.language, character));
  const foreign = (character: string): boolean =>
    /[\p{Lu}\p{Ll}\p{Lo}]/u.test(character) &&
    !keyOf(alphabet, character) &&
    !shown.includes(lower(alphabet.language, character));
  const answer = keysIn(alphabet, text);
  if (!answer || characters(tidy(text)).some(foreign)) return { type: 'refused', reason: 'not-a-letter' };
  if (answer !== keysIn(alphabet, word) && answer !== keysIn(alphabet, word.slice(article))) {
    if (state.wrongWords.includes(answer) && !rules.repeatsCost) return { type: 'refused', reason: 'repeat' };
    state.wrongWords.push(answer);
    return { type: 'wrong-word' };
  }
  // Each letter counts as a hit, so that solving never scores less than tapping the letters would.
  const keys = hiddenKeys(state);
  extendCombo(state, keys.length);
  return { type: 'solved', positions: keys.flatMap((key) => open(state, key)).sort((a, b) => a - b) };
}

function hint(state: RoundState): RoundEvent {
  const [key, another] = hiddenKeys(state);
  if (!key || !another) return { type: 'refused', reason: 'last-letter' };
  state.hints += 1;
  return { type: 'hinted', key, positions: open(state, key) };
}

function ruleOut({ alphabet }: Round, state: RoundState, keys: string[]): RoundEvent {
  const wrong = wrongKeys(alphabet, state);
  if (keys.length === 0 || keys.some((key) => !wrong.includes(key))) return UNTRUE;
  for (const key of keys) state.verdicts[key] = 'miss';
  state.ruledOut.push(...keys);
  return { type: 'ruled-out', keys };
}

function giveLife({ rules }: Round, state: RoundState): RoundEvent {
  if (state.lives >= allowance(rules)) return UNTRUE;
  state.lives += 1;
  return { type: 'life-given' };
}

function switchWord({ alphabet }: Round, state: RoundState, word: string): RoundEvent {
  const tiles = characters(word).map((character, position) => {
    return { character, key: keyOf(alphabet, character), open: Boolean(state.tiles[position]?.open) };
  });
  const letter = (tile?: TileState): string => lower(alphabet.language, tile?.character ?? '');
  const fits = (tile: TileState, position: number): boolean =>
    tile.open ? letter(tile) === letter(state.tiles[position]) : tile.key !== undefined && !state.verdicts[tile.key];
  if (tiles.length !== state.tiles.length || !tiles.every(fits) || state.wrongWords.includes(keysIn(alphabet, word)))
    return UNTRUE;
  Object.assign(state, { word, tiles });
  return { type: 'switched' };
}

/** The keys that spell a phrase. */
function keysIn(alphabet: Alphabet, phrase: string): string {
  return characters(tidy(phrase))
    .map((character) => keyOf(alphabet, character) ?? '')
    .join('');
}

function open(state: RoundState, key: string): number[] {
  state.verdicts[key] = 'hit';
  return state.tiles.flatMap((tile, position) => {
    if (tile.key !== key || tile.open) return [];
    tile.open = true;
    return [position];
  });
}

function extendCombo(state: RoundState, hits: number): void {
  state.combo += hits;
  state.bestCombo = Math.max(state.bestCombo, state.combo);
}

function end(state: RoundState, outcome: 'won' | 'lost'): RoundEvent {
  state.outcome = outcome;
  return { type: outcome };
}
