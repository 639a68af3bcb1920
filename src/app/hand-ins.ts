import { fuller, type HandIn, keyOfHandIn } from '../core/homework';
import { parseResults } from '../lists/link/result';
import { LIST_LIMITS } from '../lists/options';
import type { App } from './app';
import type { Receipt } from './state';
import { HAND_INS } from './storage/records';
import type { Records, Saves } from './storage/saves';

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
    return writes;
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
  return app.edit(async () => new Map(results.map((result) => [HAND_INS + keyOfHandIn(result), undefined])));
}
