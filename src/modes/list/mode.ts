import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import type { OwnList } from '../../app/own-list';
import * as schemas from '../../app/storage/schemas';
import type { Messages } from '../../content/messages/en';
import { type Entry, idOf } from '../../core/deck';
import { isOver } from '../../core/game';
import { CLASSIC } from '../../core/rules';
import { LONGEST_NAME, MARKS } from '../../homework/marks';
import { blanked } from '../../lists/entries/puzzle';
import type { PictureName } from '../../pictures';
import { afterEdit, fromList } from '../shared/from-list';
import { furtherOf, type StreakGame, streakSoFar } from '../shared/streak';
import type { ListMessages } from './messages/en';
import { type ListTry, newTry, type Onward, tryAfter, turnsOf, withRound } from './rules';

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
  /** The word can be heard as a clue. */
  speaks?: boolean;
  /** The try as it stood before this round, and which of how many words this is. */
  turn: { listTry: ListTry; entry: string; name: string; nth: number; of: number };
  /** The name that the try was handed in under. */
  pupil?: string;
}

/** Without `onward`, a start returns to a round or a summary that is waiting. */
interface ListStart {
  list: string;
  spell?: boolean;
  onward?: Onward;
}

/** Nobody holds more words of a list in mind, and counting among them would hold up the next one. */
const MOST_COACHED = 5000;
const SPELLING = { ...CLASSIC, oneShot: true };

/** The try with this game's round counted. */
export function tryOf({ turn, round }: ListGame): ListTry {
  return withRound(turn.listTry, turn.entry, round);
}

/** Whether a game's round ends its set, or its retry of the missed words. */
export function endsInSummary({ turn, only }: ListGame): boolean {
  return turn.nth === turn.of && !only;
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
): Pick<ListGame, 'visiting' | 'only' | 'speaks' | 'turn'> {
  const { waiting, done } = turnsOf(listTry, list.entries);
  const of = done + 1 + waiting.filter((other) => idOf(other) !== entry).length;
  const turn = { listTry, entry, name: titleOf(list, waiting), nth: done + 1, of };
  return { visiting: Boolean(list.visiting), only: list.entries.length === 1, speaks: list.speaks, turn };
}

/** An accent is part of a word's spelling. */
function asPlayed(list: OwnList, spell: boolean | undefined): OwnList {
  return spell ? { ...list, strict: true, rules: SPELLING } : list;
}

const listTry = v.object({
  id: schemas.text,
  attempt: schemas.count,
  set: schemas.count,
  marks: v.array(v.tuple([schemas.text, v.picklist(MARKS)])),
  mended: schemas.words,
  retried: v.optional(schemas.words),
});

export const mode = defineMode<ListGame, ListStart, ListMessages, { type: 'hand-in'; pupil: string }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('list'),
    list: schemas.text,
    streak: schemas.streak,
    visiting: v.boolean(),
    only: v.optional(v.boolean()),
    spell: v.optional(v.boolean()),
    speaks: v.optional(v.boolean()),
    turn: v.object({ listTry, entry: schemas.text, name: schemas.text, nth: schemas.count, of: schemas.count }),
    pupil: schemas.maybeText,
  }),
  slot: ({ list, spell }) => `${spell ? 'spell' : 'list'}-${list}`,
  // Only a button of the summary leads on from it, so that a stray Enter cannot start a new try over a result.
  next: ({ list, spell }) => ({ list, spell }),
  resumes: (held, { onward }) => (isOver(held) ? !onward && endsInSummary(held) : onward !== 'anew'),
  async deal({ list: id, spell, onward }, previous, context) {
    const [list, gameId] = [await context.loadList(id), context.newId()];
    const before = previous ? tryOf(previous) : newTry(gameId);
    const listTry = tryAfter(before, list.entries, gameId, onward);
    const { game, entry } = fromList(asPlayed(list, spell), { among: turnsOf(listTry, list.entries).waiting }, context);
    const carried =
      previous && listTry.id === before.id ? { streak: streakSoFar(previous), pupil: previous.pupil } : undefined;
    const own = {
      list: id,
      spell,
      streak: { id: gameId, wins: 0, points: 0 },
      ...carried,
      ...factsOf(list, listTry, idOf(entry)),
    };
    return { game: { ...game, ...own, id: gameId, mode: 'list', picture: list.picture } };
  },
  help: ({ spell }) => ({ clue: 'shown', hints: !spell, costsPoints: true }),
  act: (game, move) => ({
    game: move.type === 'hand-in' ? { ...game, pupil: move.pupil.slice(0, LONGEST_NAME) } : game,
    events: [],
  }),
  view(game, { combo }, t) {
    const milestone = milestoneOf(game, t);
    return { points: streakSoFar(game).points, combo, said: { opening: milestone && `${milestone}.` } };
  },
  series: ({ turn }) => turn.listTry.id,
  merge: (ours, theirs) =>
    furtherOf(ours, theirs, (game) => {
      const { attempt, marks, mended } = tryOf(game);
      return attempt * 1e6 + marks.length * 2 + mended.length / 100;
    }),
  listEdited(game, list) {
    const kept = afterEdit(game, asPlayed(list, game.spell));
    const { listTry, entry: id } = game.turn;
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
