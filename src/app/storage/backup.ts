import * as v from 'valibot';
import { isOver } from '../../core/game';
import type { HighScore } from '../../core/high-scores';
import type { AnyGame } from '../games';
import { RESULTS } from '../results';
import { LISTS, type OwnList } from './lists';
import { LIVE, liveSchema } from './saved';
import type { Saves, Writes } from './saves';
import * as schema from './schema';

const FORMAT = 'hangman-backup';
const VERSION = 1;
const PLACE = `${LIVE}place`;

const file = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  records: v.array(v.tuple([v.string(), v.unknown()])),
});

function schemaFor(key: string): v.GenericSchema | undefined {
  if (key.startsWith(LISTS)) return schema.list;
  if (key.startsWith(RESULTS)) return schema.result;
  return key.startsWith(LIVE) ? liveSchema(key.slice(LIVE.length)) : undefined;
}

async function recordsUnder(saves: Saves, ...prefixes: string[]): Promise<Map<string, unknown>> {
  const records = new Map<string, unknown>();
  for (const prefix of prefixes) {
    for (const [name, data] of await saves.read(prefix, (rest) => schemaFor(prefix + rest)))
      records.set(prefix + name, data);
  }
  return records;
}

export async function makeBackup(saves: Saves): Promise<string> {
  const records = [...(await recordsUnder(saves, LIVE, RESULTS, LISTS))].filter(([key]) => key !== PLACE);
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/** The records of a back-up; undefined unless every one of them is sound. */
export function parseBackup(text: string): Writes | undefined {
  try {
    const { records } = v.parse(file, JSON.parse(text.replace(/^\ufeff/, '')));
    return new Map(records.map(([key, data]) => [key, v.parse(schemaFor(key) ?? v.never(), data)]));
  } catch {
    return undefined;
  }
}

/** Merges a back-up into what is stored, in one write. Doing it twice is the same as once. */
export async function restore(saves: Saves, backup: Writes): Promise<void> {
  const here = await recordsUnder(saves, LIVE, RESULTS, LISTS);
  const writes: Writes = new Map();
  for (const [key, theirs] of backup) {
    if (key !== PLACE) writes.set(key, here.has(key) ? merge(key, here.get(key), theirs, here) : theirs);
  }
  await saves.write(writes);
}

function merge(key: string, ours: unknown, theirs: unknown, here: Writes): unknown {
  if (Array.isArray(ours) && Array.isArray(theirs)) return [...new Set([...ours, ...theirs])];
  if (key.startsWith(LISTS)) return (theirs as OwnList).at > (ours as OwnList).at ? theirs : ours;
  if (key.startsWith(`${LIVE}scores/`)) return betterScore(ours as HighScore, theirs as HighScore);
  if (key.startsWith(`${LIVE}games/`)) return furtherGame(ours as AnyGame, theirs as AnyGame, here);
  return key === `${LIVE}settings` ? theirs : ours;
}

function betterScore(ours: HighScore, theirs: HighScore): HighScore {
  return theirs.points > ours.points || (theirs.points === ours.points && !ours.initials) ? theirs : ours;
}

/** The game that is here stays, unless that would lose a streak for nothing or give a daily word a second try. */
function furtherGame(ours: AnyGame, theirs: AnyGame, here: Writes): AnyGame {
  if (!isOver(theirs) && here.has(RESULTS + theirs.id)) return ours;
  if (ours.mode === 'daily' && theirs.mode === 'daily') {
    if (theirs.day !== ours.day) return theirs.day > ours.day ? theirs : ours;
    return isOver(theirs) && !isOver(ours) ? theirs : ours;
  }
  return onlyDealt(ours) ? theirs : ours;
}

function onlyDealt(game: AnyGame): boolean {
  if (game.round.moves.length > 0) return false;
  return ('streak' in game && game.streak.wins === 0) || (game.mode === 'arcade' && game.run.words === 0);
}

/** Erases all but the lists. */
export async function reset(saves: Saves): Promise<void> {
  const keys = (await recordsUnder(saves, LIVE, RESULTS)).keys();
  await saves.write(new Map([...keys].map((key) => [key, undefined])));
}
