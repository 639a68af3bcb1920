// What is known of how well she knows one word.
import { fsrs } from 'ts-fsrs';
import * as v from 'valibot';
import { time, whole } from '../../app/storage/schemas';
import { DAYS } from '../shared/days';
import { GRADES, type Grade } from './met';

/**
 * A round takes far longer than turning a card. So there are no steps shorter than a day, and a word waits until its
 * chance has fallen to 85%, not the usual 90%.
 */
const scheduler = fsrs({ learning_steps: [], relearning_steps: [], maximum_interval: 365, request_retention: 0.85 });

/** A word that would stay in mind for this many days is known. */
const KNOWN_DAYS = 7;

export const memory = v.object({
  stability: v.pipe(v.number(), v.minValue(0.001), v.maxValue(36_500)),
  difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
  /** How its latest round went, and on which day. */
  grade: v.picklist(Object.values(GRADES)),
  day: whole(-DAYS, DAYS),
  /** When it was last forgotten, or else 0. */
  lapsedAt: time,
  due: whole(-DAYS, DAYS),
});

export type Memory = v.InferOutput<typeof memory>;

export interface Meeting {
  grade: Grade;
  day: number;
  at: number;
  /** The round was one of Review's own. */
  reviewed?: boolean;
}

export function after(before: Memory | undefined, { grade, day, at, reviewed }: Meeting): Memory {
  const elapsed = Math.max(0, day - (before?.day ?? day));
  const { stability, difficulty } = scheduler.next_state(before ?? null, elapsed, grade);
  // A word that was lost can be reviewed at once. If it is lost there too it waits a day, so that a sitting ends.
  const days = grade === GRADES.again ? Number(Boolean(reviewed)) : scheduler.next_interval(stability, elapsed);
  const lapsedAt = grade === GRADES.again ? at : (before?.lapsedAt ?? 0);
  return { stability, difficulty, grade, day, lapsedAt, due: day + days };
}

/** Of two devices' records, the one that knows of the later lapse, and else the one in which the word has got further. */
export function truerOf(ours: Memory, theirs: Memory): Memory {
  return (theirs.lapsedAt - ours.lapsedAt || theirs.stability - ours.stability || theirs.due - ours.due) > 0
    ? theirs
    : ours;
}

export function isKnown(held: Memory | undefined): boolean {
  return held !== undefined && held.grade !== GRADES.again && held.stability >= KNOWN_DAYS;
}
