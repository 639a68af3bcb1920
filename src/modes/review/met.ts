// A finished round leaves a note in the save at once. Review reads the notes later, so no round waits for it to load.
import * as v from 'valibot';
import type { AnyGame, Context, Kept } from '../../app/contract';
import { maybeText, text, time } from '../../app/storage/schemas';
import { OWN_CATEGORY } from '../../content/messages';
import { hiddenKeys, opening, type Round, stateOf, wordOf } from '../../core/round';
import { AGENDA } from './agenda';

/** How a round went, in the numbers of `ts-fsrs`. */
export const GRADES = { again: 1, hard: 2, good: 3, easy: 4 } as const;
export type Grade = (typeof GRADES)[keyof typeof GRADES];

/** A source of words is a language, or this and the id of an own list. */
export const LIST_SOURCE = 'list-';

export const MET = 'met/';

export const met = v.object({
  source: text,
  /** `written` tells apart two entries of a list that have one word. */
  words: v.array(v.object({ word: text, written: maybeText })),
  grade: v.picklist(Object.values(GRADES)),
  /** A word that is not in Review yet comes in. */
  joins: v.boolean(),
  reviewed: v.optional(v.boolean()),
  /** 0 where that is not known. */
  at: time,
});

export type Met = v.InferOutput<typeof met>;

export function gradeOf(round: Round): Grade {
  const { outcome, misses, hints } = stateOf(round);
  const slips = misses + 2 * hints;
  if (outcome === 'lost' || slips >= 4) return GRADES.again;
  if (slips >= 2) return GRADES.hard;
  if (slips > 0 || round.rules.oneShot || round.moves.at(-1)?.type !== 'solve') return GRADES.good;
  const hiddenAtSolve = hiddenKeys(stateOf({ ...round, moves: round.moves.slice(0, -1) })).length;
  return 2 * hiddenAtSolve >= hiddenKeys(opening(round)).length ? GRADES.easy : GRADES.good;
}

export function hears(
  game: AnyGame & { asked?: Met['words'][number] & { source: string } },
  context: Context,
): Kept['progress'] {
  const { round, list, category, written, asked, parts = [wordOf(round)] } = game;
  const { language } = round.alphabet;
  const joins = Boolean(list) || context.learns(language) || stateOf(round).outcome === 'lost';
  // Any other round matters only if its word is in Review already.
  if (context.player.kind || !(joins || context.progress[AGENDA])) return {};
  const own = list ?? (category?.startsWith(OWN_CATEGORY) ? category : undefined);
  const source = asked?.source ?? (own ? LIST_SOURCE + encodeURIComponent(own) : language);
  const words = asked ? [{ word: asked.word, written: asked.written }] : parts.map((word) => ({ word, written }));
  const note: Met = {
    source,
    words,
    grade: gradeOf(round),
    joins,
    reviewed: Boolean(asked),
    at: context.date().getTime(),
  };
  return { [MET + game.id]: note };
}
