import { deepStrictEqual, ok } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8 } from 'fflate';
import { ModeLoader } from '../../src/app/loader';
import { backedUp, parseBackup, writeBackup } from '../../src/app/storage/backup';
import { isOlder } from '../../src/app/storage/envelope';
import { merged } from '../../src/app/storage/merge';
import { Saves } from '../../src/app/storage/saves';
import { upgradeOf } from '../../src/app/storage/upgrade';
import { en } from '../../src/content/messages/en';
import { pick, type Random, seeded } from '../../src/core/random';
import { CLASSIC } from '../../src/core/rules';
import { PROBLEMS } from '../../src/lists/english';
import { alphabetOfList } from '../../src/lists/entries/alphabet';
import { makeFragment, parseFragment, type Shared } from '../../src/lists/link/fragment';
import { pack, unpack } from '../../src/lists/link/packing';
import { switchesOf } from '../../src/lists/options';
import { readList } from '../../src/lists/read';
import { CARDS } from '../../src/modes';
import { MemoryStorage } from '../../tests/app/memory';
import { tryChallenge, tryResult, trySuspended } from './mutated-homework';
import { type Ending, mutatedBytes, mutatedValue } from './mutators';
import { HOMEWORK } from './school';
import { useSave, useWords } from './usable';

type Records = [string, unknown][];

const FIXTURES = join(import.meta.dirname, '../../tests/fixtures');
const fixture = (name: string): Uint8Array => new Uint8Array(readFileSync(join(FIXTURES, name)));

const modes = new ModeLoader(CARDS);
await modes.load();

const sample = (name: string) => JSON.parse(strFromU8(fixture(`formats/${name}.json`)));
const OLDER: Records[] = ['save-1', 'save-2-term'].map((name) => Object.entries(sample(name)));
const upgraded = async (save: Records): Promise<Records> =>
  [...(await upgradeOf(new Map(save), modes))].filter(([, value]) => value);
/** It has players, runs, Review, a class, an assignment and a result. */
const LATEST: Records = Object.entries(JSON.parse(strFromU8(fixture('full-save.json'))));
const SAVES = [...OLDER, ...(await Promise.all(OLDER.map(upgraded))), LATEST, LATEST];
const deviceOf = (storage: MemoryStorage) => ({
  saves: new Saves(storage, modes),
  modes,
  date: () => new Date(0),
  newId: () => 'id',
});
const BACKUPS: { version: number; records: Records }[] = [
  ...['backup-1', 'backup-2-term'].map(sample),
  JSON.parse(writeBackup(await backedUp(deviceOf(new MemoryStorage(Object.fromEntries(LATEST)))), {})),
];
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
  spell: true,
  homework: HOMEWORK,
};
const FRAGMENT = strToU8(makeFragment(SHARED));

/** Tries mutated saves, back-ups, lists, links of three kinds and suspended tries in turn. Throws at one that is neither usable nor explained. */
export async function mutate(seed: number, count: number): Promise<{ valid: number; explained: number }> {
  const random = seeded(seed);
  const trials = [trySave, tryBackup, tryLink, tryList, trySave, tryResult, tryChallenge, trySuspended];
  const tally = { valid: 0, explained: 0 };
  for (let index = 0; index < count; index++) {
    const trial = trials[index % trials.length] as (random: Random) => Promise<Ending>;
    const ending = await trial(random).catch((cause: unknown) => {
      throw new Error(`${trial.name} failed (seed ${seed}, case ${index})`, { cause });
    });
    tally[ending] += 1;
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

async function trySave(random: Random): Promise<Ending> {
  const [[name, original], [otherKey, other]] = pairFrom(pick(SAVES, random), random);
  const moved = random() < 0.1;
  const key = moved ? name.replace(/[^/]*$/, pick(['__proto__', 'constructor', 'menu', '', 'x/y'], random)) : name;
  const stored = moved ? original : (mutatedValue(original, random) ?? null);
  const storage = new MemoryStorage({ [key]: stored, [otherKey]: other });
  const saves = new Saves(storage, modes);
  const faults: string[] = [];
  saves.onFault = (fault) => faults.push(en.faults[fault]);
  await useSave({ saves, modes });
  if (!isOlder(other) && !isOlder(stored)) deepStrictEqual(storage.records.get(otherKey), other);
  const aside = (await saves.aside()).map(([, value]) => value);
  deepStrictEqual(aside.length, faults.length);
  if (faults.length === 0) return 'valid';
  // An older record has been through its migrations by then.
  deepStrictEqual(aside, [isOlder(stored) ? aside[0] : stored]);
  return 'explained';
}

async function tryBackup(random: Random): Promise<Ending> {
  const file = pick(BACKUPS, random);
  const [record, other] = pairFrom(file.records, random);
  const textOf = (...records: unknown[]): string => JSON.stringify({ ...file, records });
  const text =
    random() < 0.3
      ? strFromU8(mutatedBytes(strToU8(textOf(record, other)), random))
      : textOf([record[0], mutatedValue(record[1], random)], other);
  const backup = parseBackup(text, modes);
  if (!backup) return 'explained';
  // The record is here already, unspoilt, so that the two are merged.
  const device = deviceOf(new MemoryStorage({ [record[0]]: { version: file.version, data: record[1] } }));
  const { saves } = device;
  saves.onFault = (fault) => ok(false, `An accepted back-up left a save that is ${fault}`);
  await saves.load();
  await saves.write(await merged(device, backup));
  await useSave({ saves, modes });
  ok(parseBackup(writeBackup(await backedUp(device), {}), modes), 'The next back-up cannot be read');
  return 'valid';
}

async function tryLink(random: Random): Promise<Ending> {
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
  const spoilt = (text: string): string => strFromU8(mutatedBytes(strToU8(text), random));
  if (random() < 0.5) {
    const entries = SHARED.entries.map(({ word, clue }) => ({ word: spoilt(word), clue }));
    return makeFragment({ ...SHARED, name: spoilt(SHARED.name), entries });
  }
  const { payload } = unpack(strFromU8(FRAGMENT).slice('play='.length), 2) as { payload: string };
  const [settings = '', ...lines] = payload.split('\n');
  return pack('play', 2, [JSON.stringify(mutatedValue(JSON.parse(settings), random)), ...lines].join('\n'));
}

async function tryList(random: Random): Promise<Ending> {
  const strict = random() < 0.3;
  const options = { strict, swap: random() < 0.2, language: pick(['', '', 'tr', 'el', 'az'], random) };
  const reading = await readList(mutatedBytes(pick(LISTS, random), random), options);
  if (!reading.ok) {
    ok(PROBLEMS[reading.problem]);
    return 'explained';
  }
  const { entries, language, alphabet } = reading;
  const words = entries.map(({ word }) => word);
  useWords(words, alphabet);
  // Building keyboards takes most of the time, so only some lists go on to be shared.
  if (random() < 0.25) {
    const sent = {
      ...SHARED,
      ...switchesOf(reading),
      name: reading.title ?? '',
      entries,
      language,
      homework: undefined,
    };
    const opened = parseFragment(makeFragment(sent));
    ok(opened.ok);
    const { shared } = opened;
    deepStrictEqual([shared.name, shared.entries, alphabetOfList(shared)], [sent.name, entries, alphabet]);
  }
  return 'valid';
}
