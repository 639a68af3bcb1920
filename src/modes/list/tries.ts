// Deleting a list or pressing Reset must not make a second try look like the first.
import * as v from 'valibot';
import { count, type Kind, kind, time, words } from '../../app/storage/schemas';

export const TRIES = 'tries/';

/** What a player has done with one list from a link. */
export interface Tries {
  /** The number of the latest. */
  attempt: number;
  /** Of each, as its result has it. */
  ids: string[];
  /** When its latest word was played. */
  at: number;
}

export const tries: Kind<Tries> = {
  ...kind(v.object({ attempt: count, ids: words, at: time }), (ours, theirs) => ({
    attempt: Math.max(ours.attempt, theirs.attempt),
    ids: [...new Set([...ours.ids, ...theirs.ids])],
    at: Math.max(ours.at, theirs.at),
  })),
  lasting: true,
};
