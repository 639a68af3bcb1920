import { deepStrictEqual } from 'node:assert';
import { type Move, newRound, play, replays, stateOf } from '../../src/core/round';
import type { Rules } from '../../src/core/rules';
import { viewOf } from '../../src/core/view';

/** Few letters, so that hits and repeats are common. Ñ is a letter of its own, and é opens with e. */
const KEYS = 'abcdenñxyz';
const ALPHABET = { language: 'es', keys: KEYS, rows: [KEYS], folds: { é: 'e' } };
const plain = (text: string) => text.toLowerCase().replaceAll('é', 'e');
const lettersOf = (text: string) => [...plain(text)].filter((character) => KEYS.includes(character));

/** The rules written a second time, as a player would keep them on paper. It uses none of the game's code. */
class Model {
  private readonly tried: string[] = [];
  private readonly wrongWords: string[] = [];
  /** A `+` for each hit and a `-` for each mistake. */
  private tally = '';
  private guesses = 0;
  private hints = 0;
  private clue = false;
  private gaveUp = false;
  /** The word's letters, less those shown at the start. */
  private readonly secret: string[];

  constructor(
    private readonly word: string,
    private readonly rules: Rules,
  ) {
    const letters = lettersOf(word);
    this.secret = letters.slice(Math.min(rules.reveal, letters.length - 1));
  }

  private get missing(): string[] {
    return [...new Set(this.secret)].filter((letter) => !this.tried.includes(letter));
  }

  private get misses(): number {
    return this.tally.replaceAll('+', '').length;
  }

  private get lives(): number {
    if (this.rules.oneShot) return 1 - this.misses;
    return this.rules.turns > 0 ? this.rules.turns - this.guesses : this.rules.lives - this.misses;
  }

  get outcome(): string {
    if (this.missing.length === 0) return 'won';
    return this.gaveUp || this.lives === 0 ? 'lost' : 'playing';
  }

  /** Tells what happened: the types of the events, or the reason for a refusal. */
  play(move: Move): string[] {
    if (this.outcome !== 'playing') return ['refused: over'];
    const told = this.answer(move);
    return this.outcome === 'playing' ? told : [...told, this.outcome];
  }

  private answer(move: Move): string[] {
    if (move.type === 'guess') return [this.guess(plain(move.key))];
    if (move.type === 'solve') return [this.solve(lettersOf(move.text).join(''))];
    if (move.type === 'hint') {
      if (this.missing.length === 1) return ['refused: last-letter'];
      this.tried.push(...this.missing.slice(0, 1));
      this.hints++;
      return ['hinted'];
    }
    if (move.type === 'clue') {
      if (this.clue) return ['refused: repeat'];
      this.clue = true;
      return ['clue'];
    }
    this.gaveUp = true;
    return [];
  }

  private guess(letter: string): string {
    if (![...KEYS].includes(letter)) return 'refused: not-a-letter';
    if (this.rules.oneShot) return 'refused: whole-word-only';
    if (this.tried.includes(letter)) return this.rules.repeatsCost ? this.count('repeat', '-') : 'refused: repeat';
    this.tried.push(letter);
    if (!plain(this.word).includes(letter)) return this.count('miss', '-');
    return this.count('hit', this.secret.includes(letter) ? '+' : '');
  }

  private solve(letters: string): string {
    if (letters === '') return 'refused: not-a-letter';
    if (letters === lettersOf(this.word).join('')) {
      const found = this.missing;
      this.tried.push(...found);
      return this.count('solved', '+'.repeat(found.length));
    }
    if (this.wrongWords.includes(letters) && !this.rules.repeatsCost) return 'refused: repeat';
    this.wrongWords.push(letters);
    return this.count('wrong-word', '-');
  }

  private count(event: string, tally: string): string {
    this.guesses++;
    this.tally += tally;
    return event;
  }

  view() {
    const { word, lives, misses, outcome } = this;
    const combos = this.tally.split('-').map((run) => run.length);
    const points = 10 * this.secret.length + 20 * lives + 10 * Math.max(...combos);
    const hidden = (character: string, at: number) =>
      outcome === 'playing' &&
      this.missing.includes(plain(character)) &&
      lettersOf(word.slice(at)).length <= this.secret.length;
    return {
      pattern: [...word].map((character, at) => (hidden(character, at) ? '_' : character)).join(''),
      verdicts: Object.fromEntries(this.tried.map((letter) => [letter, plain(word).includes(letter) ? 'hit' : 'miss'])),
      lives,
      misses,
      combo: combos.at(-1),
      clueBought: this.clue,
      canHint: outcome === 'playing' && this.missing.length > 1,
      outcome,
      total: outcome === 'won' ? Math.max(10, points - 30 * this.hints - (this.clue ? 20 : 0)) : undefined,
    };
  }
}

/** Gives whole numbers from 0 up to, but not including, `sides`. */
type Die = (sides: number) => number;

function dieFrom(seed: number): Die {
  let state = seed >>> 0;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

function randomText(roll: Die, from: string, length: number): string {
  return Array.from({ length }, () => from.charAt(roll(from.length))).join('');
}

function randomWord(roll: Die): string {
  const part = () => randomText(roll, 'abcdeénñAÉÑ', 1 + roll(5));
  return roll(3) === 0 ? part() + randomText(roll, ' -’2', 1) + part() : part() + randomText(roll, '!7', roll(2));
}

function randomRules(roll: Die): Rules {
  return {
    lives: 1 + roll(12),
    repeatsCost: roll(3) === 0,
    turns: roll(3) === 0 ? 1 + roll(26) : 0,
    reveal: roll(3) === 0 ? roll(11) : 0,
    oneShot: roll(10) === 0,
  };
}

function randomMove(roll: Die, word: string): Move {
  const kind = roll(50);
  if (kind < 1) return { type: 'give-up' };
  if (kind < 3) return { type: 'clue' };
  if (kind < 6) return { type: 'hint' };
  if (kind < 8) return { type: 'solve', text: roll(2) ? word.toUpperCase() : lettersOf(word).join('') };
  if (kind < 13) return { type: 'solve', text: randomText(roll, 'aA-', roll(3)) };
  return { type: 'guess', key: randomText(roll, `${KEYS}éÉÑB7 `, kind < 15 ? 2 * roll(2) : 1).replace(' ', '-') };
}

/** Plays random rounds through the game and the model, and throws at the first disagreement. */
export function checkAgainstModel(seed: number, rounds: number): void {
  const roll = dieFrom(seed);
  for (let count = 0; count < rounds; count++) checkRound(roll, `seed ${seed}, round ${count}`);
}

function checkRound(roll: Die, name: string): void {
  const [word, rules] = [randomWord(roll), randomRules(roll)];
  const model = new Model(word, rules);
  const moves: Move[] = [];
  let round = newRound(word, ALPHABET, rules);

  const compareViews = () => {
    const { pattern, verdicts, lives, misses, combo, canHint, outcome, score } = viewOf(round);
    const { clueBought } = stateOf(round);
    const shown = { pattern, verdicts, lives, misses, combo, clueBought, outcome, total: score?.total };
    deepStrictEqual({ ...shown, canHint: canHint && outcome === 'playing' }, model.view());
  };
  const step = () => {
    const move = randomMove(roll, word);
    moves.push(move);
    const result = play(round, move);
    round = result.round;
    const told = result.events.map((event) => (event.type === 'refused' ? `refused: ${event.reason}` : event.type));
    deepStrictEqual(told, model.play(move));
    compareViews();
  };

  try {
    compareViews();
    while (model.outcome === 'playing') step();
    // One more, which both must refuse.
    step();
    deepStrictEqual(replays(round), true);
  } catch (cause) {
    throw new Error(`The game and the model disagree (${name}): ${JSON.stringify({ word, rules, moves })}`, { cause });
  }
}
