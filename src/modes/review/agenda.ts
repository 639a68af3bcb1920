// How many words are due on which day. It is all that the menu needs, so that does not grow with the words.
import * as v from 'valibot';
import type { Kept } from '../../app/contract';
import { count, text } from '../../app/storage/schemas';

export const AGENDA = 'review/agenda';

export const agenda = v.object({
  /** The device's epoch when the words were last counted. */
  epoch: text,
  /** By source, and then by day. */
  due: v.record(text, v.record(text, count)),
});

export type Agenda = v.InferOutput<typeof agenda>;

export function agendaIn({ progress }: Kept): Agenda | undefined {
  return progress[AGENDA] as Agenda | undefined;
}

export interface Batch {
  source: string;
  day: number;
  words: number;
}

export function batchesIn(kept: Kept): Batch[] {
  return Object.entries(agendaIn(kept)?.due ?? {}).flatMap(([source, days]) =>
    Object.entries(days).map(([day, words]) => ({ source, day: Number(day), words })),
  );
}

export function dueBy(kept: Kept, today: number): number {
  return batchesIn(kept).reduce((sum, { day, words }) => (day <= today ? sum + words : sum), 0);
}

/** The words that came due last go first. After a long break they are the ones that can still be saved. */
export function nextBatch<B extends Batch>(batches: B[], today: number, source?: string): B | undefined {
  const due = batches.filter(({ day }) => day <= today);
  // Staying with one source spares her a change of language and keyboard at every word.
  return due.sort((a, b) => Number(b.source === source) - Number(a.source === source) || b.day - a.day)[0];
}
