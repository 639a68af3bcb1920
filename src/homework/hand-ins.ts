import * as v from 'valibot';
import type { App } from '../app/app';
import type { Work } from '../app/contract';
import { deletion, revival } from '../app/storage/deletions';
import type { Records } from '../app/storage/envelope';
import type { Saves } from '../app/storage/saves';
import * as schemas from '../app/storage/schemas';
import { LIST_LIMITS } from '../lists/options';
import { fuller, type HandIn, keyOfHandIn, scoreOfMarks } from './marks';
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
  marks: v.pipe(schemas.text, v.regex(/^[-whl]+$/)),
});

/** For the `records` of the mode that shows results. */
export const HOMEWORK_RECORDS: Record<string, Work<HandIn>> = {
  [HAND_INS]: {
    ...schemas.kind(handIn, fuller),
    edition: ({ edition }) => edition,
    // A try only grows, so each word that was played is a version of it.
    versions: ({ marks }) => Array.from({ length: scoreOfMarks(marks).played + 1 }, (_, played) => String(played)),
  },
};

/** What became of the result links in a text. */
export interface Receipt {
  added: number;
  known: number;
  cut: number;
  newer: number;
  /** Of the lists that they are for. */
  editions: string[];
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
    for (const result of results) {
      const key = HAND_INS + keyOfHandIn(result);
      const held = (writes.get(key) ?? stored.get(key)) as HandIn | undefined;
      const joined = held ? fuller(held, result) : result;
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
    editions: [...new Set(results.map(({ edition }) => edition))],
  };
}

export function removeHandIns(app: App, results: HandIn[]): Promise<boolean> {
  return app.edit(() =>
    deletion(app.world, new Map(results.map((result) => [HAND_INS + keyOfHandIn(result), result]))),
  );
}
