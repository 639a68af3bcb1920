import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import { cameInLink, type OwnList } from '../../app/own-list';
import * as schemas from '../../app/storage/schemas';
import type { Messages } from '../../content/messages/en';
import { tidy } from '../../core/alphabet';
import { type Entry, idOf } from '../../core/deck';
import { isOver, playGame } from '../../core/game';
import { hashOf, hex } from '../../core/hash';
import { stateOf } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { WORD_MARKS } from '../../homework/marks';
import { isSpelt, LONGEST_SPELLING } from '../../homework/spelling';
import { blanked } from '../../lists/entries/puzzle';
import type { PictureName } from '../../pictures/parts';
import { afterEdit, fromList } from '../shared/from-list';
import { furtherOf, type StreakGame, streakSoFar } from '../shared/streak';
import type { ListMessages } from './messages/en';
import { type ListTry, newTry, type Onward, respelt, tryAfter, turnsOf, withRound } from './rules';
import { keysToSpell } from './spelling-keys';
import { TRIES, type Tries } from './tries';

/** Its streak holds the points of the whole try, which a lost word does not end. */
export interface ListGame extends StreakGame {
  mode: 'list';
  list: string;
  picture?: PictureName;
  /** The list came in a link and has not been kept. */
  visiting: boolean;
  /** Its word is the list's only one, so there is nothing to play next. */
  only?: boolean;
  /** The word is heard and typed out, not guessed. */
  spell?: boolean;
  /** The keys that can type every word of the list. With none, the device's own keyboard is used. */
  keys?: string[];
  /** The word was shown instead of heard. */
  shown?: boolean;
  wordsToCome?: number;
  /** What he spelt. */
  typed?: string;
  /** The word can be heard as a clue. */
  speaks?: boolean;
  /** The try as it stood before this round, and which of how many words this is. */
  turn: { listTry: ListTry; entry: string; name: string; nth: number; of: number };
  /** A learning platform holds the try's mark, so there is nothing to hand in. */
  reported?: boolean;
  /** The name that the try was handed in under. */
  pupil?: string;
}

type ListMove =
  | { type: 'report'; reported: boolean }
  | { type: 'hand-in'; pupil: string }
  | { type: 'show' }
  | { type: 'spell'; text: string };

/** Without `onward`, a start returns to a round or a summary that is waiting. */
interface ListStart {
  list: string;
  spell?: boolean;
  onward?: Onward;
  /** A try to go on with, where the slot has none. */
  from?: ListTry;
}

/** Nobody holds more words of a list in mind, and counting among them would hold up the next one. */
const MOST_COACHED = 5000;
const SPELLING = { ...CLASSIC, oneShot: true };

/** The try with this game's round counted. */
export function tryOf(game: ListGame): ListTry {
  return withRound(game.turn.listTry, game.turn.entry, game);
}

/** Whether a game's round ends its set, or its retry of the missed words. */
export function endsInSummary({ turn, only }: ListGame): boolean {
  return turn.nth === turn.of && !only;
}

/** Whether this round gives its word a mark for the teacher. */
export function isForMark({ list, only, turn }: ListGame): boolean {
  return cameInLink({ id: list }) && !only && !turn.listTry.retried;
}

export function milestoneOf({ turn, only }: ListGame, t: Messages & ListMessages): string | undefined {
  const count = (turn.listTry.retried ? t.retryOf : t.wordOf)(turn.nth, turn.of);
  return only ? undefined : [turn.name, count].filter(Boolean).join(' · ');
}

/** A name that spells a word which is still to be played is not shown. */
function titleOf({ name }: OwnList, words: Entry[]): string {
  return words.some(({ word }) => blanked(name, word.replace(/^\S+ /, '')) !== name) ? '' : name;
}

function factsOf(
  list: OwnList,
  listTry: ListTry,
  entry: string,
): Pick<ListGame, 'visiting' | 'only' | 'speaks' | 'turn' | 'wordsToCome'> {
  const { waiting, done } = turnsOf(listTry, list.entries);
  const of = done + 1 + waiting.filter((other) => idOf(other) !== entry).length;
  const played = new Map(listTry.marks);
  const guards = list.visiting || (list.homework && listTry.attempt === 1);
  const isLong = list.entries.length > MOST_COACHED;
  // Going through a long list would hold up each of its words.
  const unplayed = isLong && !guards ? [] : list.entries.filter((other) => !played.has(idOf(other)));
  const turn = {
    listTry,
    entry,
    name: titleOf(list, isLong ? waiting : [...waiting, ...unplayed]),
    nth: done + 1,
    of,
  };
  return {
    visiting: Boolean(list.visiting),
    only: list.entries.length === 1 && !list.homework,
    speaks: list.speaks,
    turn,
    wordsToCome: guards && unplayed.length > 0 ? unplayed.filter((other) => idOf(other) !== entry).length : undefined,
  };
}

export function triesKey(list: string, spell: boolean | undefined): string {
  return `${TRIES}${spell ? 'spell' : 'list'}-${list}`;
}

/** An accent is part of a word's spelling. */
function asPlayed(list: OwnList, spell: boolean | undefined): OwnList {
  return spell ? { ...list, strict: true, rules: SPELLING } : list;
}

const listTry = v.object({
  id: schemas.text,
  attempt: schemas.count,
  set: schemas.count,
  marks: v.array(v.tuple([schemas.text, v.picklist(WORD_MARKS)])),
  slips: v.optional(v.array(v.tuple([schemas.text, schemas.text]))),
  mended: schemas.words,
  retried: v.optional(schemas.words),
});

export const mode = defineMode<ListGame, ListStart, ListMessages, ListMove>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('list'),
    list: schemas.text,
    streak: schemas.streak,
    visiting: v.boolean(),
    only: v.optional(v.boolean()),
    spell: v.optional(v.boolean()),
    keys: v.optional(schemas.words),
    shown: v.optional(v.boolean()),
    typed: schemas.maybeText,
    wordsToCome: v.optional(schemas.count),
    speaks: v.optional(v.boolean()),
    turn: v.object({ listTry, entry: schemas.text, name: schemas.text, nth: schemas.count, of: schemas.count }),
    reported: v.optional(v.boolean()),
    pupil: schemas.maybeText,
  }),
  slot: ({ list, spell }) => `${spell ? 'spell' : 'list'}-${list}`,
  // Only a button of the summary leads on from it, so that a stray Enter cannot start a new try over a result.
  next: ({ list, spell }) => ({ list, spell }),
  resumes: (held, { onward }) => (isOver(held) ? !onward && endsInSummary(held) : onward !== 'anew'),
  async deal({ list: id, spell, onward, from }, previous, context) {
    const [list, gameId] = [await context.loadList(id), context.newId()];
    const earlier = context.progress[triesKey(id, spell)] as Tries | undefined;
    const before = previous ? respelt(tryOf(previous), list) : (from ?? newTry(gameId, (earlier?.attempt ?? 0) + 1));
    const listTry = tryAfter(before, list.entries, gameId, onward);
    const { game, entry } = fromList(asPlayed(list, spell), { among: turnsOf(listTry, list.entries).waiting }, context);
    const carried =
      previous && listTry.id === before.id
        ? { streak: streakSoFar(previous), pupil: previous.pupil, reported: previous.reported }
        : undefined;
    const own = {
      list: id,
      spell,
      keys: spell ? keysToSpell(asPlayed(list, spell)) : undefined,
      streak: { id: gameId, wins: 0, points: 0 },
      ...carried,
      ...factsOf(list, listTry, idOf(entry)),
    };
    return { game: { ...game, ...own, id: gameId, mode: 'list', picture: list.picture } };
  },
  finish(game, { progress, date }) {
    if (!cameInLink({ id: game.list })) return {};
    const [key, { id, attempt }] = [triesKey(game.list, game.spell), game.turn.listTry];
    const { ids = [] } = (progress[key] ?? {}) as Partial<Tries>;
    return { [key]: { attempt, ids: [...new Set([...ids, hex(hashOf(id))])], at: date().getTime() } };
  },
  // A word to spell is judged by its spelling, which the round's own Solve is too lenient for.
  step: (game, move) => (game.spell && move.type !== 'give-up' ? { game, events: [] } : playGame(game, move)),
  help: ({ spell }) => ({ clue: 'shown', hints: !spell, costsPoints: true }),
  act(game, move) {
    if (move.type === 'hand-in') return { game: { ...game, pupil: game.pupil ?? move.pupil }, events: [] };
    if (move.type === 'report') return { game: { ...game, reported: move.reported }, events: [] };
    if (!game.spell || isOver(game)) return { game, events: [] };
    if (move.type === 'show') return { game: game.shown ? game : { ...game, shown: true }, events: [] };
    const typed = move.type === 'spell' ? tidy(move.text).slice(0, LONGEST_SPELLING) : '';
    if (!typed) return { game, events: [] };
    const { word, alphabet, article } = game.round;
    const right = isSpelt(typed, word, { language: alphabet.language, givesArticles: Boolean(article) });
    return playGame({ ...game, typed }, right ? { type: 'solve', text: word } : { type: 'give-up' });
  },
  view(game, { combo, canHint }, t) {
    const milestone = milestoneOf(game, t);
    return {
      points: streakSoFar(game).points,
      combo,
      typed: game.spell,
      asksFirst: { hint: canHint && isForMark(game) && stateOf(game.round).hints === 0 ? t.hintCostsMark : undefined },
      said: { opening: milestone && `${milestone}.` },
    };
  },
  series: ({ turn }) => turn.listTry.id,
  merge: (ours, theirs) =>
    furtherOf(ours, theirs, (game) => {
      const { attempt, marks, mended } = tryOf(game);
      return attempt * 1e6 + marks.length * 2 + mended.length / 100;
    }),
  listEdited(game, list) {
    const [listTry, id] = [respelt(game.turn.listTry, list), game.turn.entry];
    // The mark of a word that has just been played and respelt is carried over when the next is dealt.
    if (isOver(game) && list.homework?.respelt.some(([was]) => was === id)) return game;
    const kept = afterEdit(game, asPlayed(list, game.spell));
    const alike = list.entries.filter(({ word }) => word === game.round.word).map(idOf);
    return kept && { ...kept, ...factsOf(list, listTry, alike.includes(id) ? id : (alike[0] ?? id)) };
  },
  async candidates(game, context) {
    const { name, entries } = await context.loadList(game.list);
    return entries.length > 1 && entries.length <= MOST_COACHED && !game.spell
      ? { name, words: entries.map(({ word }) => word), secret: true }
      : undefined;
  },
});
