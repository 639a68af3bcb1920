import * as v from 'valibot';
import { languageOf } from '../../content/language-tags';
import { isOver } from '../../core/game';
import { mergeScores } from '../../core/high-scores';
import { fuller } from '../../core/homework';
import { type AnyGame, isModeName, MODES, modeOf, nextStart } from '../../modes';
import type { OwnList } from '../../modes/shared/own-list';
import * as schemas from '../../modes/shared/schemas';
import { rejoinSettings } from '../settings';

/** Only these keys are read at the start, so a long history does not slow it. */
export const LIVE = 'live/';
export const RESULTS = 'result/';
export const LISTS = 'list/';
export const HAND_INS = 'hand-in/';
export const EDITS = 'edit/';
export const BIN = 'bin/';
export const SETTINGS = `${LIVE}settings`;
export const ACTIVE_SLOT = `${LIVE}place`;
export const GAMES = `${LIVE}games/`;

/** One kind of record. */
export interface Kind<T = unknown> {
  schema: v.GenericSchema<unknown, T>;
  /** What stays when a back-up has the same key. `finished` tells whether the device has the result of a round. */
  merge(ours: T, theirs: T, finished: (round: string) => boolean): T;
  /** What stays when a record comes back from `aside/` and its key was written meanwhile. By default, as `merge`. */
  rejoin?(current: T, setAside: T): T;
}

const { count, maybeText, text, time } = schemas;

function kind<T>(schema: v.GenericSchema<unknown, T>, merge: Kind<T>['merge'] = (ours) => ours): Kind<T> {
  return { schema, merge };
}

/** A link may give a whole tag, such as `pt_BR`, which `Intl` rejects. The words matter more than the tag. */
const languageOfList = v.pipe(
  text,
  v.transform((tag) => languageOf(tag) ?? 'und'),
);

const entries = v.array(v.object({ word: v.pipe(text, v.regex(/\p{L}/u)), clue: maybeText, note: maybeText }));

const list = kind<OwnList>(
  v.object({
    id: text,
    // A direction mark in a name would turn round the sentence that quotes it.
    name: v.pipe(
      text,
      v.transform((name) => name.replace(/\p{Bidi_Control}/gu, '')),
    ),
    language: languageOfList,
    strict: v.boolean(),
    splitsNotes: v.optional(v.boolean()),
    givesArticles: v.optional(v.boolean()),
    foldsForeign: v.optional(v.boolean()),
    entries: v.pipe(entries, v.minLength(1)),
    at: time,
    rules: v.optional(schemas.rules),
    picture: v.optional(schemas.picture),
    visiting: v.optional(v.boolean()),
    speaks: v.optional(v.boolean()),
    spell: v.optional(v.boolean()),
    sharing: v.optional(v.object({ spell: v.boolean(), lives: schemas.rules.entries.lives, picture: schemas.picture })),
    editions: v.optional(v.array(entries)),
  }),
  (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
);

const options = v.record(text, v.optional(v.union([text, v.number(), v.boolean()])));
const edit = v.object({
  base: v.optional(list.schema),
  name: text,
  rows: v.array(v.object({ word: text, clue: text })),
  source: v.union([text, v.object({ name: text, bytes: v.instance(Uint8Array) })]),
  options,
  replaces: v.optional(v.boolean()),
  chosen: options,
  stated: options,
});

const handIn = v.object({
  pupil: text,
  list: text,
  count,
  edition: text,
  run: text,
  attempt: count,
  spell: v.boolean(),
  marks: v.pipe(text, v.regex(/^[-whl]+$/)),
});

const words = kind(schemas.words, (ours, theirs) => [...new Set([...ours, ...theirs])]);

/** By key, or by the start of a key where that ends in a slash. */
const KINDS: [string, Kind][] = [
  // Each setting is checked alone when it is used, so one that this release does not know spoils no other.
  [SETTINGS, { ...kind(v.record(text, v.unknown()), (_, theirs) => theirs), rejoin: rejoinSettings }],
  [ACTIVE_SLOT, kind(text)],
  [`${LIVE}order`, kind(time, (ours, theirs) => Math.max(ours, theirs))],
  [`${LIVE}seen/`, words],
  [`${LIVE}missed/`, words],
  [`${LIVE}found/`, words],
  [
    `${LIVE}scores/`,
    kind(v.object({ table: text, points: count, words: count, initials: text, at: time }), mergeScores),
  ],
  [RESULTS, kind(v.object({ won: v.boolean(), misses: count, at: time, order: v.optional(time) }))],
  [LISTS, list],
  [HAND_INS, kind(handIn, fuller)],
  [EDITS, kind(edit)],
  [
    BIN,
    kind(v.object({ id: text, name: text, at: time, deletedAt: time, records: v.array(v.tuple([text, v.unknown()])) })),
  ],
  ...Object.values(MODES).flatMap(({ progress }): [string, Kind][] =>
    progress ? [[`${LIVE}${progress.group}/`, progress]] : [],
  ),
];

function mergeGames(ours: AnyGame, theirs: AnyGame, finished: (round: string) => boolean): AnyGame {
  // The device has played past the back-up's round, so that round's streak is already counted or lost.
  if (finished(theirs.id)) return ours;
  if (ours.id !== theirs.id) return modeOf(ours).merge(ours, theirs);
  return !isOver(ours) && (isOver(theirs) || theirs.round.moves.length > ours.round.moves.length) ? theirs : ours;
}

function gameKind(slot: string, data: unknown): Kind<AnyGame> | undefined {
  const { mode: name } = Object(data);
  if (typeof name !== 'string') return kind<AnyGame>(v.never());
  if (!isModeName(name)) return undefined;
  // A mode takes whatever is in its slot for a game of its own, so a game in another's slot is damaged.
  const inPlace = (game: AnyGame): boolean => slot === modeOf(game).slot(nextStart(game), game.round.alphabet.language);
  return kind(v.pipe(MODES[name].schema, v.check(inPlace)), mergeGames);
}

/** The kind of a record, or nothing if it is of a kind or a mode that this release does not know. */
export function kindOf(key: string, data: unknown): Kind | undefined {
  if (key.startsWith(GAMES)) return gameKind(key.slice(GAMES.length), data);
  return KINDS.find(([name]) => (name.endsWith('/') ? key.startsWith(name) : key === name))?.[1];
}
