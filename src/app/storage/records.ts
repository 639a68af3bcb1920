import * as v from 'valibot';
import { languageOf } from '../../content/language-tags';
import { isOver } from '../../core/game';
import { mergeScores } from '../../core/high-scores';
import { OUTFITS } from '../../pictures/outfits';
import type { AnyGame } from '../contract';
import { type Modes, modeOf } from '../loader';
import type { OwnList } from '../own-list';
import type { Profile } from '../players';
import {
  ACTIVE_SLOT,
  BACKED_UP,
  ENDED,
  EPOCH,
  GAMES,
  GONE,
  LISTS,
  LIVE,
  ownerOf,
  PLAYERS,
  RESULTS,
  SCORES,
  SETTINGS,
} from './keys';
import * as schemas from './schemas';
import { count, type Kind, kind, maybeText, text, time } from './schemas';

/** A link may give a whole tag, such as `pt_BR`, which `Intl` rejects. The words matter more than the tag. */
const languageOfList = v.pipe(
  text,
  v.transform((tag) => languageOf(tag) ?? 'und'),
);

/** A direction mark in a name would turn round the sentence that quotes it. */
const name = v.pipe(
  text,
  v.transform((some) => some.replace(/\p{Bidi_Control}/gu, '')),
);

const entries = v.array(v.object({ word: v.pipe(text, v.regex(/\p{L}/u)), clue: maybeText, note: maybeText }));

/** A name, and all that decides the rounds of some words. */
export const playable = {
  name,
  language: languageOfList,
  strict: v.boolean(),
  splitsNotes: v.optional(v.boolean()),
  givesArticles: v.optional(v.boolean()),
  foldsForeign: v.optional(v.boolean()),
  borrowsKeys: v.optional(v.boolean()),
  speaks: v.optional(v.boolean()),
  entries,
};

export const list = kind<OwnList>(
  v.object({
    id: text,
    ...playable,
    entries: v.pipe(entries, v.minLength(1)),
    at: time,
    rules: v.optional(schemas.rules),
    picture: v.optional(schemas.picture),
    visiting: v.optional(v.boolean()),
    homework: v.optional(
      v.object({
        id: text,
        date: text,
        className: text,
        revision: count,
        places: v.array(v.nullable(text)),
        respelt: v.array(v.tuple([text, text])),
      }),
    ),
    spell: v.optional(v.boolean()),
    sharing: v.optional(v.object({ spell: v.boolean(), lives: schemas.rules.entries.lives, picture: schemas.picture })),
    editions: v.optional(v.array(entries)),
    history: v.optional(
      v.object({ origin: text, edits: v.array(v.tuple([text, schemas.words])), changed: v.record(text, time) }),
    ),
  }),
);

const words = kind(schemas.words, (ours, theirs) => [...new Set([...ours, ...theirs])]);

const result = v.object({ won: v.boolean(), misses: count, at: time, order: time });

/** Without her profile a player's games could not be found, so a bad field falls back alone. */
const profile: v.GenericSchema<unknown, Profile> = v.object({
  name: v.fallback(name, '?'),
  outfit: v.fallback(v.picklist(OUTFITS), 'teal'),
  kind: v.fallback(maybeText, undefined),
  tokens: v.fallback(schemas.words, []),
  changedAt: v.fallback(time, 0),
  turn: v.fallback(count, 0),
  removedAt: v.fallback(v.optional(time), undefined),
  erased: v.fallback(v.optional(v.boolean()), undefined),
});

/** By key, or by the start of a key where that ends in a slash. */
const KINDS: [string, Kind][] = [
  // Each setting is checked alone when it is used, so that a bad one spoils no other.
  [SETTINGS, kind(v.record(text, v.unknown()), (_, theirs) => theirs)],
  [ACTIVE_SLOT, kind(text)],
  [`${LIVE}order`, kind(time, (ours, theirs) => Math.max(ours, theirs))],
  [`${LIVE}seen/`, words],
  [`${LIVE}found/`, words],
  [
    SCORES,
    kind(v.object({ table: text, points: count, words: count, initials: v.optional(text, ''), at: time }), mergeScores),
  ],
  // Where two devices have played one round, the first try counts.
  [
    RESULTS,
    kind(result, (ours, theirs) => ((theirs.order - ours.order || ours.misses - theirs.misses) < 0 ? theirs : ours)),
  ],
  [ENDED, kind(v.literal(true))],
  [GONE, kind(v.object({ times: count, versions: schemas.words }))],
  [BACKED_UP, kind(schemas.words)],
  [LISTS, list],
  [PLAYERS, kind(profile)],
  [EPOCH, kind(text)],
];

/** Until its mode has loaded, a game is checked only for what the shell reads of it, and keeps its other fields. */
const anyGame = v.looseObject({
  ...schemas.game,
  mode: text,
  list: maybeText,
  interlude: maybeText,
  wordsToCome: v.optional(count),
});

function gameKind(modes: Modes, slot: string, data: unknown): Kind<AnyGame> | undefined {
  const card = modes.cards.find(({ name }) => name === Object(data).mode);
  if (!card || !modes.features[card.name]) return card && kind<AnyGame>(anyGame);
  const mode = modeOf(modes, { mode: card.name });
  // A mode takes whatever is in its slot for a game of its own, so a game in another's slot is damaged.
  const inItsSlot = (game: AnyGame): boolean => slot === mode.slot(mode.next(game), game.round.alphabet.language);
  return kind(v.pipe(mode.schema, v.check(inItsSlot)), (ours, theirs) => {
    if (ours.id !== theirs.id) return mode.merge(ours, theirs);
    return !isOver(ours) && (isOver(theirs) || theirs.round.moves.length > ours.round.moves.length) ? theirs : ours;
  });
}

/** A register asks for the kind of each of its thousands of records. */
const known = new WeakMap<Modes['features'], [string, Kind][]>();

function kindsOfModes({ cards, features }: Modes): [string, Kind][] {
  const kinds = known.get(features) ?? [
    ...cards.flatMap(({ progress = {} }) =>
      Object.entries(progress).map(([group, kind]): [string, Kind] => [`${LIVE}${group}/`, kind]),
    ),
    ...Object.values(features).flatMap(({ records = {} }) => Object.entries(records)),
  ];
  known.set(features, kinds);
  return kinds;
}

/** The kind of a record, or nothing if neither the shell nor a mode knows it. */
export function kindOf(modes: Modes, stored: string, data: unknown): Kind | undefined {
  const [, key] = ownerOf(stored);
  if (key.startsWith(GAMES)) return gameKind(modes, key.slice(GAMES.length), data);
  // A player's id is one step of her keys, so with a slash in it her records would be another's.
  if (key.startsWith(PLAYERS) && !/^[^/]+$/.test(key.slice(PLAYERS.length))) return undefined;
  const isOfKind = ([name]: [string, Kind]): boolean => (name.endsWith('/') ? key.startsWith(name) : key === name);
  return (KINDS.find(isOfKind) ?? kindsOfModes(modes).find(isOfKind))?.[1];
}

/** A record's data as its schema gives it, or nothing if it is unknown or unsound. */
export function checked(modes: Modes, key: string, data: unknown): unknown {
  const result = v.safeParse(kindOf(modes, key, data)?.schema ?? v.never(), data);
  return result.success ? result.output : undefined;
}

/** One record out of the stored one and the one that a tab made without having seen it. */
export function rejoined(modes: Modes, key: string, stored: unknown, held: unknown): unknown {
  // The tab's settings are mostly defaults, which must not replace the player's choices.
  if (ownerOf(key)[1] === SETTINGS) return { ...Object(held), ...Object(stored) };
  return held === undefined ? stored : (kindOf(modes, key, held)?.merge(stored, held) ?? stored);
}
