import { type Entry, editionOf, idOf } from '../core/deck';
import type { HandIn } from './marks';

interface Editions {
  id: string;
  name: string;
  entries: Entry[];
  /** Its entries as they were before each edit of its words. */
  editions?: Entry[][];
  visiting?: boolean;
}

/** The results for one list. */
export interface Gathered<L extends Editions> {
  id: string;
  name: string;
  /** Absent where the device lacks the list. */
  list: L | undefined;
  results: HandIn[];
  /** The entries that its results were played with, by edition. */
  played: Map<string, Entry[]>;
}

export interface WordColumn {
  entry: Entry;
  played: number;
  lost: number;
  hinted: number;
}

/** A word that this share of the class lost is a hard one. */
const HARD = 1 / 4;

/** Puts each result under its list. The teacher's own list goes before a copy of it that she got by trying her link. */
export function gather<L extends Editions>(results: HandIn[], lists: L[]): Gathered<L>[] {
  const counts = new Set(results.map(({ count }) => count));
  const owners = new Map<string, { list: L; entries: Entry[] }>();
  const ranked = [...lists].sort((a, b) => Number(Boolean(a.visiting)) - Number(Boolean(b.visiting)));
  for (const list of ranked) {
    for (const entries of [list.entries, ...(list.editions ?? [])].filter(({ length }) => counts.has(length))) {
      const edition = editionOf(entries);
      if (!owners.has(edition)) owners.set(edition, { list, entries });
    }
  }
  const groups = new Map<string, Gathered<L>>();
  for (const result of results) {
    const { list, entries } = owners.get(result.edition) ?? {};
    const id = list?.id ?? result.edition;
    const group: Gathered<L> = groups.get(id) ?? {
      id,
      name: list?.name ?? result.list,
      list,
      results: [],
      played: new Map(),
    };
    groups.set(id, group);
    group.results.push(result);
    if (entries) group.played.set(result.edition, entries);
  }
  return [...groups.values()];
}

/** The words that were played, the hardest first, and a way to get a result's marks in that order. */
export function tabulate({ results, played }: Pick<Gathered<Editions>, 'results' | 'played'>): {
  columns: WordColumn[];
  marksOf(result: HandIn): string[];
} {
  const byId = new Map<string, WordColumn>();
  const indices = new Map<string, Map<WordColumn, number>>();
  for (const [edition, entries] of played) {
    const columns = entries.map((entry, index) => {
      const column = byId.get(idOf(entry)) ?? { entry, played: 0, lost: 0, hinted: 0 };
      byId.set(idOf(entry), column);
      return [column, index] as const;
    });
    indices.set(edition, new Map(columns));
  }
  for (const { edition, marks } of results) {
    for (const [column, index] of indices.get(edition) ?? []) {
      const mark = marks[index] ?? '-';
      column.played += Number(mark !== '-');
      column.lost += Number(mark === 'l');
      column.hinted += Number(mark === 'h');
    }
  }
  const columns = [...byId.values()]
    .filter((column) => column.played > 0)
    .sort((a, b) => b.lost / b.played - a.lost / a.played || b.hinted / b.played - a.hinted / a.played);
  const marksOf = ({ edition, marks }: HandIn): string[] =>
    columns.map((column) => marks[indices.get(edition)?.get(column) ?? -1] ?? '-');
  return { columns, marksOf };
}

/** Those that a quarter of the class lost, or where there are none, those that anybody lost. */
export function hardWords(columns: WordColumn[]): Entry[] {
  const hard = columns.filter(({ lost, played }) => lost / played >= HARD);
  return (hard.length > 0 ? hard : columns.filter(({ lost }) => lost > 0)).map(({ entry }) => entry);
}
