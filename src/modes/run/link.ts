// A challenge link carries a run's words themselves, so it deals the same ones however the packs grow.
import * as v from 'valibot';
import { count, text } from '../../app/storage/schemas';
import { alphabetFor, isLanguage } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { pack, unpack } from '../../lists/link/packing';
import { CHARM_NAMES } from './charms';
import { type Challenge, planSchema } from './game';
import { canStand } from './plan';

const VERSION = 1;

export type LinkProblem = 'cut' | 'newerLink' | 'invalid' | 'outgrown';

/** Lists of words and of charms are joined by spaces, which is shorter than JSON's quotes. */
const payload = v.tuple([
  text,
  count,
  count,
  v.nullable(v.number()),
  text,
  text,
  v.pipe(v.array(text), v.maxLength(50)),
  count,
]);

export function challengeFragment({
  plan: { language, seed, grade, day, stock, keys, words },
  toBeat,
}: Challenge): string {
  const doors = words.map((some) => some.map(({ word }) => word).join(' '));
  return pack(
    'run',
    VERSION,
    JSON.stringify([language, seed, grade, day ?? null, stock.join(' '), keys, doors, toBeat]),
  );
}

function fieldsIn(address: string): v.InferOutput<typeof payload> | LinkProblem {
  try {
    const unpacked = unpack(address.replace(/^.*?#run(=|%3D)/is, ''), VERSION);
    if (typeof unpacked === 'string') return unpacked === 'newer' ? 'newerLink' : 'cut';
    const fields = v.safeParse(payload, JSON.parse(unpacked.payload));
    return fields.success ? fields.output : 'invalid';
  } catch {
    return 'cut';
  }
}

/** `outgrown` is a link with a word, a charm or a key that this release no longer has. */
export async function readChallenge(address: string): Promise<Challenge | LinkProblem> {
  const fields = fieldsIn(address);
  if (typeof fields === 'string') return fields;
  const [language, seed, grade, day, charms, keys, doors, toBeat] = fields;
  if (!isLanguage(language)) return 'outgrown';
  const categories = new Map((await loadPack(language)).filter(canStand).map(({ word, category }) => [word, category]));
  const words = doors.map((some) => some.split(' ').map((word) => ({ word, category: categories.get(word) })));
  const stock = charms.split(' ');
  const sorted = (letters: string): string => [...letters].sort().join();
  if (
    words.flat().some(({ category }) => !category) ||
    stock.some((name) => !CHARM_NAMES.some((known) => known === name)) ||
    sorted(keys) !== sorted(alphabetFor(language).keys)
  )
    return 'outgrown';
  const plan = v.safeParse(planSchema, { language, seed, grade, day: day ?? undefined, stock, keys, words });
  return plan.success ? { plan: plan.output, toBeat } : 'invalid';
}
