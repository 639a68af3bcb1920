import * as v from 'valibot';
import { LANGUAGE_CODES } from '../../content/languages';
import { LOCALES } from '../../content/messages';
import { LEVELS } from '../../core/deck';
import { type HighScore, TABLES } from '../../core/high-scores';
import { type Round, replays } from '../../core/round';
import { LIMITS, RULE_SETS, type RuleSet } from '../../core/rules';
import type { Result } from '../../core/stats';
import { TEAMS } from '../../core/teams';
import { PICTURES, type PictureName } from '../../pictures';
import type { AnyGame } from '../games';
import type { Settings } from '../settings';
import type { OwnList } from './lists';

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const count = whole(0, Number.MAX_SAFE_INTEGER);
const text = v.string();
const maybeText = v.optional(text);
/** JSON can read an infinite number but not write one, so it would spoil every later back-up. */
const time = v.pipe(v.number(), v.finite());
/** A language names records and goes to `Intl`, so it must be a plain code. */
const language = v.pipe(text, v.regex(/^[a-z]{2,3}$/));
/** A link may give a whole tag, such as `pt_BR`, which `Intl` rejects. The words matter more than the tag. */
const languageOfList = v.pipe(
  text,
  v.transform((tag) => /^[a-z]{2,3}(?![a-z])/.exec(tag.toLowerCase())?.[0] ?? 'und'),
);

const rules = v.object({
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

const level = v.picklist(LEVELS);
const picture = v.picklist(Object.keys(PICTURES) as PictureName[]);
const day = whole(-1e6, 1e6);
const streak = v.object({ id: text, wins: count, points: count });
const run = v.object({
  id: text,
  words: count,
  points: count,
  hits: count,
  time: count,
  powers: v.object({ open: count, sweep: count }),
  flawless: count,
});
export const words = v.array(text);

const common = {
  id: text,
  round,
  category: maybeText,
  clue: maybeText,
  meaning: maybeText,
  last: v.optional(v.boolean()),
  level,
  picture: v.optional(picture),
};

export const game: v.GenericSchema<AnyGame> = v.pipe(
  v.variant('mode', [
    v.object({ ...common, mode: v.literal('play'), streak, ranked: v.boolean(), dealtBy: text }),
    v.object({ ...common, mode: v.literal('arcade'), relaxed: v.boolean(), run, swept: words }),
    v.object({ ...common, mode: v.literal('daily'), day }),
    v.object({ ...common, mode: v.literal('evil'), left: count }),
    v.object({ ...common, mode: v.literal('list'), list: text, streak, visiting: v.boolean() }),
    v.object({
      ...common,
      mode: v.literal('match'),
      scores: v.pipe(v.array(count), v.length(2)),
      guesser: whole(0, 1),
    }),
    v.object({
      ...common,
      mode: v.literal('class'),
      list: maybeText,
      scores: v.pipe(v.array(count), v.minLength(TEAMS.min), v.maxLength(TEAMS.max)),
      first: count,
      missed: words,
    }),
  ]),
  v.check((saved) => saved.mode !== 'class' || saved.first < saved.scores.length),
);

export const settings: v.GenericSchema<Settings> = v.object({
  locale: v.picklist(LOCALES),
  language: v.picklist(LANGUAGE_CODES),
  strict: v.boolean(),
  category: text,
  level,
  ruleSet: v.picklist(Object.keys(RULE_SETS) as RuleSet[]),
  rules,
  picture,
  keyboard: v.picklist(['native', 'alphabetical']),
  muted: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

export const list: v.GenericSchema<OwnList> = v.object({
  id: text,
  name: text,
  language: languageOfList,
  strict: v.boolean(),
  entries: v.pipe(v.array(v.object({ word: v.pipe(text, v.regex(/\p{L}/u)), clue: maybeText })), v.minLength(1)),
  at: time,
  rules: v.optional(rules),
  picture: v.optional(picture),
  visiting: v.optional(v.boolean()),
});

export const result: v.GenericSchema<Result> = v.object({ won: v.boolean(), misses: count, at: time });
export const highScore: v.GenericSchema<HighScore> = v.object({
  table: v.picklist(TABLES),
  points: count,
  words: count,
  initials: text,
  at: time,
});
export const days = v.array(day);
export const place = text;
