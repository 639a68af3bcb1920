// Two devices may each change a list. Its history tells a word that one of them added from one that the other deleted.
import { byId, type Entry, editionOf, idOf } from '../../core/deck';
import { hashOf, hex } from '../../core/hash';
import { LIST_LIMITS, SWITCH_NAMES } from '../../lists/options';
import type { ListHistory, OwnList } from '../own-list';

const FIELDS = ['name', 'language', 'sharing', 'visiting', 'homework', ...SWITCH_NAMES] as const;

const text = (value: unknown): string => JSON.stringify(value) ?? '';
const nameOf = (entries: Entry[]): string =>
  hex(hashOf(entries.map((one) => `${idOf(one)}\t${one.clue ?? ''}`).join('\n')));
const alike = (one: Entry | undefined, other: Entry): boolean =>
  one !== undefined && (one.clue ?? '') === (other.clue ?? '');

/** A list that has none is named by its contents, so every device gives it the same. It has seen its earlier editions. */
function historyOf({ history, entries, editions = [] }: OwnList): ListHistory {
  if (history) return history;
  const edits = [...new Set([entries, ...editions].map(nameOf))];
  return { origin: String(edits[0]), edits: edits.map((edit) => [edit, []]), changed: {} };
}

export function editsOf(list: OwnList): string[] {
  return historyOf(list).edits.map(([edit]) => edit);
}

/** `after`, with the change from `before` in its history. */
export function recorded(before: OwnList, after: OwnList, edit: string, now: number): OwnList {
  const history = historyOf(before);
  // Another device's clock may be ahead, and this change comes after its changes all the same.
  const time = Math.max(now, ...Object.values(history.changed).map((at) => at + 1));
  const fields = FIELDS.filter((field) => text(before[field] || undefined) !== text(after[field] || undefined));
  const changed = { ...history.changed, ...Object.fromEntries(fields.map((field) => [field, time])) };
  if (nameOf(before.entries) === nameOf(after.entries)) return { ...after, history: { ...history, changed } };
  const was = byId(before.entries);
  const written = after.entries.filter((entry) => !alike(was.get(idOf(entry)), entry)).map(idOf);
  const untouched = byId(after.entries);
  for (const id of written) untouched.delete(id);
  const edits: ListHistory['edits'] = history.edits.map(([other, ids]) => [
    other,
    ids.filter((id) => untouched.has(id)),
  ]);
  return { ...after, history: { ...history, edits: [...edits, [edit, written]], changed } };
}

interface Copy {
  list: OwnList;
  history: ListHistory;
  entries: Map<string, Entry>;
  seen: Set<string>;
  /** The edit that wrote an entry. */
  writer(id: string): string;
}

function copyOf(list: OwnList): Copy {
  const history = historyOf(list);
  const writers = new Map(history.edits.flatMap(([edit, ids]) => ids.map((id) => [id, edit] as const)));
  const seen = new Set(history.edits.map(([edit]) => edit));
  return { list, history, entries: byId(list.entries), seen, writer: (id) => writers.get(id) ?? history.origin };
}

function covers({ seen }: Copy, other: Copy): boolean {
  return [...other.seen].every((edit) => seen.has(edit));
}

/** Puts two copies in the same order on either device: the one that has seen more, or else was saved later, first. */
function ranked(one: Copy, other: Copy): [Copy, Copy] {
  const lead = Number(covers(one, other)) - Number(covers(other, one)) || one.list.at - other.list.at;
  const tag = ({ list }: Copy): string => nameOf(list.entries) + list.name;
  return lead > 0 || (lead === 0 && tag(one) >= tag(other)) ? [one, other] : [other, one];
}

/** The copy whose entry stands, for each entry of either. Nothing if the two cannot be one list. */
function sourcesOf(first: Copy, second: Copy): Map<string, Copy> | undefined {
  const sources = new Map<string, Copy>();
  for (const id of new Set([...first.entries.keys(), ...second.entries.keys()])) {
    const [one, other] = [first.entries.get(id), second.entries.get(id)];
    // An entry that the other copy has seen, and no longer has, was deleted or rewritten there.
    const [isNew, otherIsNew] = [
      one && !second.seen.has(first.writer(id)),
      other && !first.seen.has(second.writer(id)),
    ];
    if (isNew && other && otherIsNew && !alike(one, other)) return undefined;
    if (isNew || (one && other && !otherIsNew)) sources.set(id, first);
    else if (otherIsNew) sources.set(id, second);
  }
  const mixed = first.list.language !== second.list.language && new Set(sources.values()).size > 1;
  return mixed || sources.size === 0 || sources.size > LIST_LIMITS.entries ? undefined : sources;
}

/** Each field as it was last changed. */
function fieldsOf(first: Copy, second: Copy): [Partial<OwnList>, ListHistory['changed']] {
  const fields = FIELDS.map((field) => {
    const [at = 0, otherAt = 0] = [first, second].map(({ history }) => history.changed[field]);
    const [one, other] = [first.list[field], second.list[field]];
    if (at === otherAt) return [field, at > 0 && text(other) > text(one) ? other : (one ?? other)];
    return [field, at > otherAt ? one : other];
  });
  const times = [first, second].flatMap(({ history }) => Object.entries(history.changed)).sort((a, b) => a[1] - b[1]);
  return [Object.fromEntries(fields), Object.fromEntries(times)];
}

/** One list with the work of both copies. Where they conflict, one stays the list and the other follows under a new id. */
export function mergeLists(ours: OwnList, theirs: OwnList): OwnList[] {
  if (text(ours) === text(theirs)) return [ours];
  const [first, second] = ranked(copyOf(ours), copyOf(theirs));
  const own = new Map([...first.entries.keys()].map((id) => [id, first]));
  const joined = covers(first, second) ? own : sourcesOf(first, second);
  const sources = joined ?? own;
  const entries = [...sources].flatMap(([id, copy]) => copy.entries.get(id) ?? []);

  const { origin } = first.history;
  const edits = new Map([...first.seen, ...second.seen].sort().map((edit): [string, string[]] => [edit, []]));
  for (const [id, { writer }] of sources) if (writer(id) !== origin) edits.get(writer(id))?.push(id);
  const [fields, changed] = joined ? fieldsOf(first, second) : [{}, first.history.changed];

  // A link may be out with the words of either copy.
  const earlier = (joined ? [first, second] : [first]).flatMap(({ list }) => [list.entries, ...(list.editions ?? [])]);
  const editions = new Map(earlier.map((edition) => [editionOf(edition), edition]));
  editions.delete(editionOf(entries));
  const at = Math.max(ours.at, theirs.at);
  const history = { origin, edits: [...edits], changed };
  const list = { ...first.list, ...fields, at, entries, editions: [...editions.values()], history };
  if (joined) return [list];
  return [list, { ...second.list, id: `${second.list.id}-${nameOf(second.list.entries)}` }];
}
