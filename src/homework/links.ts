// An assignment on its way to the pupils, and as their devices take it in.
import type { Received } from '../app/own-list';
import { byId, type Entry, idOf } from '../core/deck';
import { type Homework, makeFragment, placesOf, type Shared } from '../lists/link/fragment';
import { LIST_LIMITS } from '../lists/options';
import type { Assignment } from './assignments';

/** More links than this are more trouble than a file. */
const MOST_PARTS = 6;

export type Posting = Pick<Shared, 'rules' | 'picture'> & { address: string; className: string };

/** The link that holds `length` of an assignment's words from the `nth` on. By default it holds them all. */
export function linkTo(
  assignment: Assignment,
  { address, className, ...look }: Posting,
  nth = 0,
  length = Infinity,
): string {
  const { id, date, revision, dropped, entries } = assignment;
  const all = { places: entries.length, dropped, from: 0 };
  const places = placesOf(all).slice(nth, nth + length);
  const homework = { id, date, className, revision, ...all, from: places[0] ?? 0 };
  return `${address}#${makeFragment({ ...assignment, ...look, homework, entries: places.flatMap((place) => entries[place] ?? []) })}`;
}

/** The fewest links of equal parts that hold an assignment and that no app cuts. Nothing if it must go as a file. */
export function linksTo(assignment: Assignment, posting: Posting): string[] | undefined {
  const words = assignment.entries.length - assignment.dropped.length;
  for (let parts = 1; parts <= Math.min(MOST_PARTS, words) && words <= LIST_LIMITS.shared; parts++) {
    const edge = (part: number): number => Math.ceil((part * words) / parts);
    const links = Array.from({ length: parts }, (_, part) =>
      linkTo(assignment, posting, edge(part), edge(part + 1) - edge(part)),
    );
    if (links.every(({ length }) => length <= LIST_LIMITS.link)) return links;
  }
  return undefined;
}

interface Held {
  entries: Entry[];
  homework?: Received;
}

/** A pupil's list once another link of its assignment has been opened: a further part, a correction, or an older one. */
export function withLink(
  held: Held | undefined,
  { from, dropped, places: count, ...set }: Homework,
  entries: Entry[],
): Required<Held> {
  const before = held?.homework;
  const [known, places, respelt] = [
    byId(held?.entries ?? []),
    [...(before?.places ?? [])],
    [...(before?.respelt ?? [])],
  ];
  const isLatest = set.revision >= (before?.revision ?? 0);
  while (places.length < count) places.push(null);
  for (const place of dropped) if (place < places.length) places[place] = '';
  const filled = placesOf({ places: count, dropped, from });
  for (const [nth, entry] of entries.entries()) {
    const place = filled[nth] ?? 0;
    const was = places[place];
    if (was === '' || (was && !isLatest)) continue;
    if (was && was !== idOf(entry)) respelt.push([was, idOf(entry)]);
    places[place] = idOf(entry);
    known.set(idOf(entry), entry);
  }
  const homework = { ...(isLatest || !before ? set : before), places, respelt };
  return { homework, entries: [...new Set(places)].flatMap((id) => known.get(id ?? '') ?? []) };
}
