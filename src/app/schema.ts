import * as v from 'valibot';
import { LEVELS } from '../core/deck';
import { type Round, replays } from '../core/round';
import { LIMITS } from '../core/rules';
import { PICTURES, type PictureName } from '../pictures';
import type { Settings } from './settings';
import type { AnyGame } from './state';

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = whole(0, Number.MAX_SAFE_INTEGER);
const text = v.string();
const maybeText = v.optional(text);

const rules = v.object({
  lives: whole(LIMITS.lives.min, LIMITS.lives.max),
  repeatsCost: v.boolean(),
  turns: whole(0, LIMITS.turns.max),
  reveal: whole(0, LIMITS.reveal.max),
  oneShot: v.boolean(),
});

const alphabet = v.pipe(
  v.object({
    language: text,
    keys: text,
    rows: v.array(text),
    folds: v.record(text, text),
    rightToLeft: v.optional(v.boolean()),
  }),
  v.check(({ keys, rows }) => [...keys].sort().join() === [...rows.join('')].sort().join()),
);

const move = v.variant('type', [
  v.object({ type: v.literal('guess'), key: text }),
  v.object({ type: v.literal('solve'), text }),
  v.object({ type: v.picklist(['hint', 'clue', 'give-up']) }),
]);

/** A round is checked by replaying it, so every reload exercises the same path as a damaged save. */
const round: v.GenericSchema<Round> = v.pipe(
  v.object({ rules, alphabet, word: text, moves: v.array(move) }),
  v.check((saved) => replays(saved)),
);

const anyGame = {
  id: text,
  round,
  category: maybeText,
  clue: maybeText,
  meaning: maybeText,
  level: v.picklist(LEVELS),
};

export const game: v.GenericSchema<AnyGame> = v.variant('mode', [
  v.object({ ...anyGame, mode: v.literal('play'), streak: v.object({ id: text, wins: count, points: count }) }),
]);

export const settings: v.GenericSchema<Settings> = v.object({
  category: text,
  picture: v.picklist(Object.keys(PICTURES) as PictureName[]),
  keyboard: v.picklist(['native', 'alphabetical']),
  muted: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

export const words = v.array(text);
export const place = v.picklist(['menu', 'play']);
