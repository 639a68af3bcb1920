import * as v from 'valibot';
import type { App } from '../app/app';
import type { Work } from '../app/contract';
import { deletion, revival } from '../app/storage/deletions';
import type { Records } from '../app/storage/envelope';
import type { Saves } from '../app/storage/saves';
import * as schemas from '../app/storage/schemas';
import { DATE, HASH } from '../lists/link/fragment';
import { LIST_LIMITS } from '../lists/options';
import { fuller, type HandIn, keyOfHandIn, playedIn } from './marks';
import { parseResults } from './result-link';

const HAND_INS = 'hand-in/';

const handIn = v.object({
  pupil: schemas.text,
  list: schemas.text,
  count: schemas.count,
  edition: schemas.text,
  tryId: schemas.text,
  attempt: schemas.count,
  spell: v.boolean(),
  marks: v.pipe(schemas.text, v.regex(/^[-whlsmx]+$/)),
  who: schemas.maybeText,
  assignment: v.optional(v.object({ id: HASH, date: DATE, className: schemas.text })),
  slips: v.optional(v.array(v.tuple([schemas.count, schemas.text]))),
  at: v.optional(schemas.time),
});

export const HAND_IN_RECORDS: Record<string, Work<HandIn>> = {
  [HAND_INS]: {
    ...schemas.kind(handIn, fuller),
    edition: ({ edition }) => edition,
    // A try only grows, so each word that was played is a version of it.
    versions: (result) => Array.from({ length: playedIn(result) + 1 }, (_, played) => String(played)),
  },
};

/** What became of the result links in a text. */
export interface Receipt {
  added: number;
  known: number;
  cut: number;
  newer: number;
  /** `keyOfHandIn` of each. */
  keys: string[];
}

export async function loadHandIns(saves: Saves): Promise<HandIn[]> {
  return [...(await saves.read(HAND_INS)).values()] as HandIn[];
}

/** Stores every result link in a text, and tells what became of them. Nothing if they could not be stored. */
export async function receiveResults(app: App, text: string): Promise<Receipt | undefined> {
  if (text.length > LIST_LIMITS.bytes)
    return void (await app.dispatch({ type: 'fault', fault: { type: 'tooMuchText' } }));
  const found = parseResults(text);
  const results = found.filter((result) => typeof result !== 'string');
  const count = (problem: string): number => found.filter((result) => result === problem).length;
  let added = 0;
  const change = async (): Promise<Records> => {
    const [stored, writes]: [Records, Records] = [await app.world.saves.read(HAND_INS), new Map()];
    for (const result of results.map((one, at) => ({ ...one, at: app.world.date().getTime() + at }))) {
      const key = HAND_INS + keyOfHandIn(result);
      const held = (writes.get(key) ?? stored.get(key)) as HandIn | undefined;
      const joined = held ? fuller(held, { ...result, at: held.at }) : result;
      if (joined !== held) writes.set(key, joined);
    }
    added = writes.size;
    return new Map([...writes, ...(await revival(app.world.saves, writes.keys()))]);
  };
  if (!(await app.edit(change))) return undefined;
  return {
    added,
    known: results.length - added,
    cut: count('cut'),
    newer: count('newer'),
    keys: results.map(keyOfHandIn),
  };
}

/** Removes results, and any `other` records with them. */
export function removeHandIns(app: App, results: HandIn[], other: [string, unknown][] = []): Promise<boolean> {
  const records = results.map((result): [string, unknown] => [HAND_INS + keyOfHandIn(result), result]);
  return app.edit(() => deletion(app.world, new Map([...records, ...other])));
}
