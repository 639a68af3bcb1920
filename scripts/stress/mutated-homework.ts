// The links of results and challenges, and a try as a learning platform keeps it.
import { deepStrictEqual, ok } from 'node:assert';
import { strFromU8, strToU8 } from 'fflate';
import { ModeLoader } from '../../src/app/loader';
import { seal } from '../../src/app/storage/envelope';
import { Saves } from '../../src/app/storage/saves';
import { alphabetFor, isLanguage } from '../../src/content/languages';
import type { Random } from '../../src/core/random';
import { hiddenKeys, newRound, stateOf } from '../../src/core/round';
import { CLASSIC } from '../../src/core/rules';
import { keyOfHandIn, markOf } from '../../src/homework/marks';
import { loadGradebook } from '../../src/homework/register';
import { makeResult, parseResults } from '../../src/homework/result-link';
import { pack, unpack } from '../../src/lists/link/packing';
import { CARDS } from '../../src/modes';
import { resumed, suspended } from '../../src/modes/list/alone/suspended';
import { newTry, turnsOf } from '../../src/modes/list/rules';
import { readChallenge } from '../../src/modes/run/link';
import { landsOf } from '../../src/modes/run/road';
import { MemoryStorage } from '../../tests/app/memory';
import { type Ending, mutatedBytes, mutatedValue } from './mutators';
import { CHALLENGE, resultOf } from './school';

const modes = new ModeLoader(CARDS);
await modes.load();

const spoilt = (text: string, random: Random): string => strFromU8(mutatedBytes(strToU8(text), random));

/** The link spoilt on its way, or forged: with a true checksum over spoilt contents. */
function mutatedLink(link: string, random: Random): { text: string; forged: boolean } {
  if (random() < 0.5) return { text: `#${spoilt(link, random)}`, forged: false };
  const [, name = '', packed = ''] = link.match(/^(\w+)=(.*)/) ?? [];
  const version = Number.parseInt(packed, 10);
  const fields = JSON.parse(Object(unpack(packed, version)).payload);
  return { text: `#${pack(name, version, JSON.stringify(mutatedValue(fields, random) ?? null))}`, forged: true };
}

const RESULT = resultOf('Zoë B', '0000000a');

export async function tryResult(random: Random): Promise<Ending> {
  const { text, forged } = mutatedLink(makeResult(RESULT), random);
  const [result] = parseResults(text);
  if (typeof result !== 'object') return 'explained';
  if (!forged) deepStrictEqual(result, RESULT);
  const { right, of, hinted, unplayed } = markOf(result.marks, result.count);
  ok(of > 0 && unplayed >= 0 && right + hinted + unplayed <= of, 'The mark does not add up');
  const saves = new Saves(new MemoryStorage({ [`hand-in/${keyOfHandIn(result)}`]: seal({ ...result, at: 1 }) }), modes);
  saves.onFault = (fault) => ok(false, `An accepted result left a save that is ${fault}`);
  deepStrictEqual(
    (await loadGradebook(saves)).columns.map(({ results }) => results.length),
    [1],
  );
  return 'valid';
}

export async function tryChallenge(random: Random): Promise<Ending> {
  const { text, forged } = mutatedLink(CHALLENGE, random);
  const challenge = await readChallenge(text);
  if (typeof challenge === 'string') return 'explained';
  if (!forged) deepStrictEqual(challenge, await readChallenge(`#${CHALLENGE}`));
  const { plan } = challenge;
  const { language } = plan;
  ok(isLanguage(language) && landsOf(plan).every(({ target }) => target > 0), 'A land has no score to beat');
  for (const { word } of plan.words.flat())
    ok(hiddenKeys(stateOf(newRound(word, alphabetFor(language), CLASSIC))).every((key) => plan.keys.includes(key)));
  return 'valid';
}

const ENTRIES = Array.from({ length: 45 }, (_, n) => ({ word: `word ${n}` }));
const SUSPENDED = suspended(
  {
    ...newTry('1-2-3'),
    marks: ENTRIES.slice(0, 30).map(({ word }, n) => [word, n % 4 ? 'w' : 'l']),
    slips: [['word 4', 'wurd']],
  },
  ENTRIES,
);

/** A try that cannot be resumed starts afresh. One that can is finished, or leads on to a word that has no mark. */
export async function trySuspended(random: Random): Promise<Ending> {
  const listTry = resumed(spoilt(SUSPENDED, random), ENTRIES);
  if (!listTry) return 'explained';
  const { waiting } = turnsOf(listTry, ENTRIES);
  deepStrictEqual(waiting.length === 0, listTry.marks.length === ENTRIES.length, 'A word is never dealt');
  ok(!waiting.some(({ word }) => listTry.marks.some(([id]) => id === word)), 'A word comes twice');
  return 'valid';
}
