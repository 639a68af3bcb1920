import { historyOf, stateOf } from '../core/round';
import type { Data, Migration } from './migration';

/** What twists did becomes moves of the round, every game gets all the fields of its mode, and some names change. */
export const to3: Migration = (key, data, other) => {
  if (key === 'live/place') return ['live/slot', data];
  // A lesson now holds the words that it has dealt from its list.
  if (key === 'live/seen/class-list') return [key];
  if (key.startsWith('live/games/')) return [key, GAMES[data.mode]?.(data, other) ?? data];
  // A result without an order is older than all that have one.
  if (key.startsWith('result/')) return [key, { order: 0, ...data }];
  // Lists now get their language's own keyboard, but one from a link keeps the keys that the link had.
  if (key.startsWith('list/link-') && WITH_NEW_KEYS.test(data.language)) return [key, { ...data, borrowsKeys: true }];
  if (key.startsWith('hand-in/')) {
    const { run, ...rest } = data;
    return [key, { ...rest, tryId: run }];
  }
  if (key.startsWith('bin/')) {
    // A deleted list and its games each had a version of their own. Version 2 changed none of those kinds.
    const deleted = new Map<string, Data>(data.records.map(([name, { data }]: Data) => [name, data]));
    const records = [...deleted].map(([name, held]) => to3(name, held, (key) => deleted.get(key) ?? other(key)));
    return [key, { ...data, records }];
  }
  return [key, data];
};

const WITH_NEW_KEYS = /^(af|az|bg|bs|ca|da|et|eu|fi|gl|hr|id|is|nb|nl|nn|no|sl|sq|sv)\b/;

const GAMES: Record<string, (game: Data, other: (key: string) => Data) => Data> = {
  arcade({ level: _, swept, sweptAt = [], round, ...game }) {
    const sweepBefore = (index: number): Data[] => {
      const keys = swept.filter((_: string, at: number) => Math.min(sweptAt[at] ?? 0, round.moves.length) === index);
      return keys.length > 0 ? [{ type: 'rule-out', keys }] : [];
    };
    const moves = round.moves.flatMap((move: Data, index: number) => [...sweepBefore(index), move]);
    return { ...game, round: { ...round, moves: [...moves, ...sweepBefore(round.moves.length)] } };
  },
  class({ first, place, last: _, ...game }, other) {
    const { ruleSet = 'classic', category = 'all' } = other('live/settings') ?? {};
    const words = { language: game.round.alphabet.language, category: ruleSet === 'classic' ? category : ruleSet };
    if (!game.list) return { words, ...game, opener: first };
    // In version 1 a lesson shared the deck of its list.
    const dealt = other('live/seen/class-list') ?? other(`live/seen/list-${game.list}`) ?? [];
    const of = other(`list/${game.list}`)?.entries.length ?? dealt.length;
    return { ...game, opener: first, fromList: { dealt, ...(place ?? { nth: Math.min(dealt.length, of), of }) } };
  },
  daily: ({ level: _, ...game }) => game,
  evil: ({ left, resting = [], ...game }) => ({ ...game, resting, wordsLeft: left }),
  journey({ place, left, ruledOut = [], ...game }) {
    const round = game.golden ? withLifeGiven(game.round, game.golden) : game.round;
    const carried = ruledOut.length > 0 ? [{ type: 'rule-out', keys: ruledOut }] : [];
    return { ...game, wordIndex: place, wordsLeft: left, round: { ...round, moves: [...carried, ...round.moves] } };
  },
  list({ level: _, last: __, turn, ...game }, other) {
    if (turn) {
      const {
        run: { first, ...listTry },
        place,
        ...rest
      } = turn;
      return { ...game, turn: { ...rest, nth: place, listTry: { ...listTry, marks: first } } };
    }
    // Version 1 had no tries, so this word is the first of one. A list of over 30 words is played in sets of about 20.
    const { name = '', entries: { length } = [] } = other(`list/${game.list}`) ?? {};
    const of = length <= 30 ? Math.max(1, length) : Math.ceil(length / Math.round(length / 20));
    const listTry = { id: game.id, attempt: 1, set: 0, marks: [], mended: [] };
    return { ...game, only: length === 1, turn: { listTry, entry: game.round.word, name, nth: 1, of } };
  },
  match: ({ level: _, ...game }) => game,
};

/** The golden key's life was taken off the lives that the round began without. It is now given after that key. */
function withLifeGiven(round: Data, golden: string): Data {
  const found = historyOf(round).find(({ after }) => stateOf(after).verdicts[golden] === 'hit');
  const { spent = 0 } = round;
  // With no life lost before the key, none was given, or the one that was given leaves the very same round.
  if (!found || (spent === 0 && stateOf(found.after).misses === 0)) return round;
  const moves = round.moves.toSpliced(found.after.moves.length, 0, { type: 'give-life' });
  return { ...round, spent: spent + 1, moves };
}
