import * as v from 'valibot';
import type { App } from '../app/app';
import type { Work } from '../app/contract';
import type { Saves } from '../app/storage/saves';
import { kind, text, time } from '../app/storage/schemas';
import { tidy } from '../core/alphabet';
import { hashOf, hex } from '../core/hash';

const CLASSES = 'class/';
/** Holds what the teacher has said of the pupils whose assignments name no class. */
export const NO_CLASS = 'none';

/**
 * All that the teacher has said of a class, each fact with its time, so that two devices merge fact by fact. An empty
 * text takes a fact back.
 *
 * - `name`, and `away` once it is put away
 * - `pupil/<folded name>`: a name on its roll
 * - `is/<sender or folded name>`: the pupil whom those results belong to
 * - `apart/<folded name>/<folded name>`: two names that are two pupils
 */
type Facts = Record<string, [value: string, at: number]>;

export interface SchoolClass {
  id: string;
  facts: Facts;
}

function both(ours: SchoolClass, theirs: SchoolClass): SchoolClass {
  const all = [ours, theirs].flatMap(({ facts }) => Object.entries(facts));
  return { id: ours.id, facts: Object.fromEntries(all.sort(([, a], [, b]) => a[1] - b[1] || (a[0] < b[0] ? -1 : 1))) };
}

export const CLASS_RECORDS: Record<string, Work<SchoolClass>> = {
  [CLASSES]: {
    ...kind(v.object({ id: text, facts: v.record(text, v.tuple([text, time])) }), both),
    versions: ({ facts }) => [hex(hashOf(JSON.stringify(Object.entries(facts).sort())))],
  },
};

/** A name as it is compared: `sam` and `Sam ` are one. */
export function folded(name: string): string {
  return tidy(name).toLowerCase();
}

export function factOf({ facts }: SchoolClass, name: string): string {
  return facts[name]?.[0] ?? '';
}

export function rollOf({ facts }: SchoolClass): string[] {
  return Object.entries(facts).flatMap(([name, [value]]) => (name.startsWith('pupil/') && value ? value : []));
}

export async function loadClasses(saves: Saves): Promise<SchoolClass[]> {
  return [...(await saves.read(CLASSES)).values()] as SchoolClass[];
}

/**
 * The class in use that has a name, or else a new one. Its id comes from the name, so that two devices agree on it, and
 * from how many classes have had that id, so that next year's is another.
 */
export function classNamed(name: string, classes: SchoolClass[], nth = 0): SchoolClass {
  if (!tidy(name)) return classes.find(({ id }) => id === NO_CLASS) ?? { id: NO_CLASS, facts: {} };
  const held = classes.find((one) => !factOf(one, 'away') && folded(factOf(one, 'name')) === folded(name));
  const id = hex(hashOf(`${nth} ${folded(name)}`));
  if (!held && classes.some((one) => one.id === id)) return classNamed(name, classes, nth + 1);
  return held ?? { id, facts: { name: [tidy(name), 0] } };
}

/** The record of a class with more facts. */
export async function classWrite(
  { world }: App,
  known: SchoolClass,
  facts: Record<string, string> = {},
): Promise<[string, SchoolClass]> {
  const key = CLASSES + known.id;
  const held = ((await world.saves.read(key)).get(key) as SchoolClass | undefined) ?? known;
  // Another device's clock may be ahead, and this comes after what was said there all the same.
  const at = Object.values(held.facts).reduce((latest, [, then]) => Math.max(latest, then + 1), world.date().getTime());
  const said = Object.entries(facts).map(([name, value]) => [name, [value, at]]);
  return [key, { ...held, facts: { ...held.facts, ...Object.fromEntries(said) } }];
}

export function tellOfClass(app: App, known: SchoolClass, facts: Record<string, string>): Promise<boolean> {
  return app.edit(async () => new Map([await classWrite(app, known, facts)]));
}
