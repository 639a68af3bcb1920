import { deepStrictEqual, ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8 } from 'fflate';
import { makeBackup, merged, parseBackup } from '../../src/app/storage/backup';
import { Saves } from '../../src/app/storage/saves';
import { en } from '../../src/content/messages/en';
import { pick, type Random, seeded } from '../../src/core/random';
import { CLASSIC } from '../../src/core/rules';
import { alphabetOfList } from '../../src/lists/entries/alphabet';
import { makeFragment, parseFragment, type Shared } from '../../src/lists/link/fragment';
import { switchesOf } from '../../src/lists/options';
import { readList } from '../../src/lists/read';
import { MemoryStorage } from '../../tests/app/memory';
import { mutatedBytes, mutatedValue } from './mutators';
import { useSave, useWords } from './usable';

type Verdict = 'valid' | 'explained';
type Records = [string, unknown][];

const FIXTURES = join(import.meta.dirname, '../../tests/fixtures');
const fixture = (name: string): Uint8Array => new Uint8Array(readFileSync(join(FIXTURES, name)));

const SAVE: Records = Object.entries(JSON.parse(strFromU8(fixture('formats/save-1.json'))));
const BACKUP: { records: Records } = JSON.parse(strFromU8(fixture('formats/backup-1.json')));
const LISTS = readdirSync(join(FIXTURES, 'lists'), { recursive: true, encoding: 'utf8' })
  .filter((name) => /\w\.(?!json)/.test(name))
  .sort()
  .map((name) => fixture(join('lists', name)));
const SHARED: Shared = {
  name: 'Semana 3',
  entries: [{ word: 'canción', clue: 'song' }, { word: 'ice cream' }, { word: 'niño', clue: 'boy' }],
  language: 'es',
  strict: true,
  rules: CLASSIC,
  picture: 'snowman',
};
const FRAGMENT = strToU8(makeFragment(SHARED));

/** Tries mutated saves, back-ups, links and lists in turn. Throws at one that is neither usable nor explained. */
export async function mutate(seed: number, count: number): Promise<{ valid: number; explained: number }> {
  const random = seeded(seed);
  const trials = [trySave, tryBackup, tryLink, tryList];
  const tally = { valid: 0, explained: 0 };
  for (let index = 0; index < count; index++) {
    const trial = trials[index % trials.length] as (random: Random) => Promise<Verdict>;
    const verdict = await trial(random).catch((cause: unknown) => {
      throw new Error(`${trial.name} failed (seed ${seed}, case ${index})`, { cause });
    });
    tally[verdict] += 1;
  }
  return tally;
}

/** Records are checked one by one, so one is spoilt and a neighbour stands for the rest. Games have most to spoil. */
function pairFrom(records: Records, random: Random): [[string, unknown], [string, unknown]] {
  const target = pick(random() < 0.5 ? records.filter(([key]) => key.includes('games/')) : records, random);
  return [
    target,
    pick(
      records.filter((record) => record !== target),
      random,
    ),
  ];
}

async function trySave(random: Random): Promise<Verdict> {
  const [[name, original], [otherKey, other]] = pairFrom(SAVE, random);
  const moved = random() < 0.1;
  const key = moved ? name.replace(/[^/]*$/, pick(['__proto__', 'constructor', 'menu', '', 'x/y'], random)) : name;
  const stored = moved ? original : (mutatedValue(original, random) ?? null);
  const storage = new MemoryStorage({ [key]: stored, [otherKey]: other });
  const saves = new Saves(storage);
  const faults: string[] = [];
  saves.onFault = (fault) => faults.push(en.faults[fault]);
  await useSave(saves);
  deepStrictEqual(storage.records.get(otherKey), other);
  if (faults.length === 0) return 'valid';
  deepStrictEqual(
    (await saves.aside()).map(([, value]) => value),
    [stored],
  );
  return 'explained';
}

async function tryBackup(random: Random): Promise<Verdict> {
  const [record, other] = pairFrom(BACKUP.records, random);
  const textOf = (...records: unknown[]): string => JSON.stringify({ ...BACKUP, records });
  const text =
    random() < 0.3
      ? strFromU8(mutatedBytes(strToU8(textOf(record, other)), random))
      : textOf([record[0], mutatedValue(record[1], random)], other);
  const backup = parseBackup(text);
  if (!backup) return 'explained';
  // The record is here already, unspoilt, so that the two are merged.
  const saves = new Saves(new MemoryStorage(Object.fromEntries(SAVE.filter(([key]) => key === record[0]))));
  saves.onFault = (fault) => ok(false, `An accepted back-up left a save that is ${fault}`);
  await saves.load();
  await saves.write(await merged(saves, backup));
  await useSave(saves);
  ok(parseBackup(await makeBackup(saves, {})), 'The next back-up cannot be read');
  return 'valid';
}

async function tryLink(random: Random): Promise<Verdict> {
  const forged = random() < 0.5 ? forgedLink(random) : undefined;
  const parsed = parseFragment(forged ?? strFromU8(mutatedBytes(FRAGMENT, random)));
  if (!parsed.ok) {
    ok(en.faults[parsed.problem === 'newer' ? 'newerLink' : parsed.problem]);
    return 'explained';
  }
  if (!forged) deepStrictEqual(parsed.shared, SHARED);
  useWords(
    parsed.shared.entries.map(({ word }) => word),
    alphabetOfList(parsed.shared),
  );
  return 'valid';
}

/** A link with a true checksum over spoilt contents. */
function forgedLink(random: Random): string {
  const { entries, ...settings } = SHARED;
  const spoilt = (text: string): string => strFromU8(mutatedBytes(strToU8(text), random));
  if (random() < 0.5)
    return makeFragment({ ...SHARED, entries: entries.map(({ word, clue }) => ({ word: spoilt(word), clue })) });
  const changed = mutatedValue(settings, random) as Partial<Shared>;
  return makeFragment({
    ...SHARED,
    ...changed,
    name: spoilt(SHARED.name),
    rules: { ...CLASSIC, ...changed?.rules },
    entries,
  });
}

async function tryList(random: Random): Promise<Verdict> {
  const strict = random() < 0.3;
  const options = { strict, swap: random() < 0.2, language: pick(['', '', 'tr', 'el', 'az'], random) };
  const reading = await readList(mutatedBytes(pick(LISTS, random), random), options);
  if (!reading.ok) {
    ok(en.problems[reading.problem]);
    return 'explained';
  }
  const { entries, language, alphabet } = reading;
  const words = entries.map(({ word }) => word);
  useWords(words, alphabet);
  // Building keyboards takes most of the time, so only some lists go on to be shared.
  if (random() < 0.25) {
    const sent = { ...SHARED, ...switchesOf(reading), name: reading.title ?? '', entries, language };
    const opened = parseFragment(makeFragment(sent));
    ok(opened.ok);
    const { shared } = opened;
    deepStrictEqual([shared.name, shared.entries, alphabetOfList(shared)], [sent.name, entries, alphabet]);
  }
  return 'valid';
}
