import { diffChars } from 'diff';
import { byId, type Entry, idOf } from '../core/deck';
import { type Assignment, wordsOf } from './assignments';

/** Whether one word could be a slip for the other. */
function isNear(a: Entry, b: Entry): boolean {
  const common = diffChars(a.word.toLowerCase(), b.word.toLowerCase()).reduce(
    (sum, { added, removed, count }) => (added || removed ? sum : sum + count),
    0,
  );
  return common >= 0.6 * Math.max(a.word.length, b.word.length);
}

/** A list with more changed words than this is another list, whatever its length. */
const MOST_CORRECTIONS = 50;

/**
 * An assignment with a list's words as they are now, or nothing if those are mostly other words. A word that was respelt
 * keeps its place, and with it the marks that it has. With nothing to correct, it is the very same assignment.
 */
export function corrected(before: Assignment, entries: Entry[]): Assignment | undefined {
  const [now, was, gone] = [byId(entries), byId(wordsOf(before)), new Set(before.dropped)];
  const fresh = entries.filter((entry) => !was.has(idOf(entry)));
  const lost = [...was.keys()].filter((id) => !now.has(id)).length;
  if (Math.max(fresh.length, lost) > MOST_CORRECTIONS) return undefined;
  const placed = before.entries.map((entry, place) => {
    if (gone.has(place)) return entry;
    const near = now.has(idOf(entry)) ? -1 : fresh.findIndex((other) => isNear(entry, other));
    const heir = now.get(idOf(entry)) ?? (near < 0 ? undefined : fresh.splice(near, 1)[0]);
    if (!heir) gone.add(place);
    return heir ?? entry;
  });
  const kept = before.entries.length - gone.size;
  if (kept <= Math.max(was.size, now.size) / 2) return undefined;
  const after = { ...before, entries: [...placed, ...fresh], dropped: [...gone].sort((a, b) => a - b) };
  const textOf = (one: Assignment): string =>
    wordsOf(one)
      .map((entry) => `${idOf(entry)}\t${entry.clue ?? ''}`)
      .join('\n');
  return textOf(after) === textOf(before) ? before : { ...after, revision: before.revision + 1 };
}
