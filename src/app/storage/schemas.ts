import * as v from 'valibot';
import { LEVELS } from '../../core/deck';
import { type Round, replays } from '../../core/round';
import { LIMITS } from '../../core/rules';
import { PICTURE_NAMES } from '../../pictures/parts';

/** One kind of record. */
export interface Kind<T = unknown> {
  schema: v.GenericSchema<unknown, T>;
  /** What stays when a back-up has the same key. */
  merge(ours: T, theirs: T): T;
  /** Reset leaves it. */
  lasting?: boolean;
}

export function kind<T>(schema: v.GenericSchema<unknown, T>, merge: Kind<T>['merge'] = (ours) => ours): Kind<T> {
  return { schema, merge };
}

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const text = v.string();
export const maybeText = v.optional(text);
/** JSON can read an infinite number but not write one, so it would spoil every later back-up. */
export const time = v.pipe(v.number(), v.finite());
/** A language names records and goes to `Intl`, so it must be a plain code. */
const language = v.pipe(text, v.regex(/^[a-z]{2,3}$/));

export const rules = v.object({
  lives: whole(LIMITS.lives.min, LIMITS.lives.max),
  repeatsCost: v.boolean(),
  turns: whole(0, LIMITS.turns.max),
  reveal: whole(0, LIMITS.reveal.max),
  oneShot: v.boolean(),
});

const alphabet = v.pipe(
  v.object({
    language,
    keys: text,
    rows: v.array(text),
    folds: v.record(text, text),
    rightToLeft: v.optional(v.boolean()),
  }),
  v.check(({ keys, rows }) => [...keys].sort().join() === [...rows.join('')].sort().join()),
  v.check(({ keys, folds }) => Object.values(folds).every((key) => [...keys].includes(key))),
);

export const move = v.variant('type', [
  v.object({ type: v.picklist(['guess', 'open']), key: text }),
  v.object({ type: v.literal('solve'), text }),
  v.object({ type: v.picklist(['hint', 'clue', 'give-up', 'give-life', 'take-life']) }),
  v.object({ type: v.literal('rule-out'), keys: v.array(text) }),
  v.object({ type: v.literal('switch-word'), word: text }),
]);

/** A round is checked by replaying it, so every reload exercises the same path as a damaged save. */
const round: v.GenericSchema<Round> = v.pipe(
  v.object({
    rules,
    alphabet,
    word: text,
    article: v.optional(count),
    spent: v.optional(whole(0, LIMITS.lives.max)),
    moves: v.array(move),
  }),
  v.check((saved) => replays(saved)),
);

export const level = v.picklist(LEVELS);
export const picture = v.picklist(PICTURE_NAMES);
export const words = v.array(text);
export const streak = v.object({ id: text, wins: count, points: count });

/** The fields that every saved game has. */
export const game = {
  id: text,
  round,
  category: maybeText,
  clue: maybeText,
  meaning: maybeText,
  riddle: maybeText,
  written: maybeText,
  emoji: maybeText,
  picture: v.optional(picture),
};
