import * as v from 'valibot';
import { idOf } from '../../core/deck';
import { isOver } from '../../core/game';
import { LONGEST_NAME, MARKS } from '../../core/homework';
import { pick } from '../../core/random';
import { CLASSIC } from '../../core/rules';
import type { PictureName } from '../../pictures';
import { defineMode } from '../mode';
import { afterEdit, fromEntry } from '../shared/deal';
import type { OwnList } from '../shared/own-list';
import * as schemas from '../shared/schemas';
import { furtherOf, type StreakGame, streakSoFar } from '../shared/streak';
import { type ListRun, newRun, type Onward, runAfter, turnsOf, withRound } from './rules';

/** Its streak holds the points of the whole run, which a lost word does not end. */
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
  /** The run as it stood before this round, and this round's place in it. Games of the first release have none. */
  turn?: { run: ListRun; entry: string; name: string; place: number; of: number };
  /** The name that the run was handed in under. */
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

/** The run with this game's round counted. */
export function runOf({ turn, id, round }: ListGame): ListRun {
  return withRound(turn?.run ?? newRun(id), turn?.entry ?? round.word, round);
}

/** Whether a game's round ends its set, or its retry of the missed words. */
export function endsInSummary({ turn, only }: ListGame): boolean {
  return turn !== undefined && turn.place === turn.of && !only;
}

function factsOf(list: OwnList, run: ListRun, entry: string): Pick<ListGame, 'visiting' | 'only' | 'speaks' | 'turn'> {
  const { left, done } = turnsOf(run, list.entries);
  const of = done + 1 + left.filter((other) => idOf(other) !== entry).length;
  const turn = { run, entry, name: list.name, place: done + 1, of };
  return { visiting: Boolean(list.visiting), only: list.entries.length === 1, speaks: list.speaks, turn };
}

/** An accent is part of a word's spelling. */
function asPlayed(list: OwnList, spell: boolean | undefined): OwnList {
  return spell ? { ...list, strict: true } : list;
}

const run = v.object({
  id: schemas.text,
  attempt: schemas.count,
  set: schemas.count,
  first: v.array(v.tuple([schemas.text, v.picklist(MARKS)])),
  mended: schemas.words,
  retried: v.optional(schemas.words),
});

export const list = defineMode<ListGame, ListStart, { type: 'hand-in'; pupil: string }>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('list'),
    list: schemas.text,
    streak: schemas.streak,
    visiting: v.boolean(),
    only: v.optional(v.boolean()),
    spell: v.optional(v.boolean()),
    speaks: v.optional(v.boolean()),
    turn: v.optional(
      v.object({ run, entry: schemas.text, name: schemas.text, place: schemas.count, of: schemas.count }),
    ),
    pupil: schemas.maybeText,
  }),
  slot: ({ list, spell }) => `${spell ? 'spell' : 'list'}-${list}`,
  // Only a button of the summary leads on from it, so that a stray Enter cannot start a new try over a result.
  next: ({ list, spell }) => ({ list, spell }),
  resumes: (held, { onward }) => (isOver(held) ? !onward && endsInSummary(held) : onward !== 'anew'),
  async deal({ list: id, spell, onward }, previous, context) {
    const [list, gameId] = [await context.loadList(id), context.newId()];
    const before = previous ? runOf(previous) : newRun(gameId);
    const run = runAfter(before, list.entries, gameId, onward);
    const entry = pick(turnsOf(run, list.entries).left, context.random);
    const game = await fromEntry(
      entry,
      asPlayed(list, spell),
      spell ? SPELLING : (list.rules ?? context.settings.rules),
    );
    const carried =
      previous && run.id === before.id ? { streak: streakSoFar(previous), pupil: previous.pupil } : undefined;
    const own = {
      list: id,
      spell,
      streak: { id: gameId, wins: 0, points: 0 },
      ...carried,
      ...factsOf(list, run, idOf(entry)),
    };
    return { game: { ...game, ...own, id: gameId, mode: 'list', level: 'easy', picture: list.picture } };
  },
  help: ({ spell }) => ({ clue: 'shown', charged: !spell }),
  act: (game, move) => ({
    game: move.type === 'hand-in' ? { ...game, pupil: move.pupil.slice(0, LONGEST_NAME) } : game,
    events: [],
  }),
  view(game, { combo }, t) {
    const { turn, only } = game;
    const progress =
      turn && !only ? `${turn.name} · ${(turn.run.retried ? t.retryOf : t.wordOf)(turn.place, turn.of)}` : undefined;
    return { points: streakSoFar(game).points, combo, progress };
  },
  merge: (ours, theirs) =>
    furtherOf(ours, theirs, (game) => {
      const { attempt, first, mended } = runOf(game);
      return attempt * 1e6 + first.length * 2 + mended.length / 100;
    }),
  list: {
    id: ({ list }) => list,
    async edited(game, list) {
      const kept = await afterEdit(game, asPlayed(list, game.spell));
      if (!kept) return undefined;
      const { run = newRun(game.id), entry: id = game.round.word } = game.turn ?? {};
      const alike = list.entries.filter(({ word }) => word === game.round.word).map(idOf);
      return { ...kept, ...factsOf(list, run, alike.includes(id) ? id : (alike[0] ?? id)) };
    },
  },
  async candidates(game, context) {
    const { name, entries } = await context.loadList(game.list);
    return entries.length > 1 && entries.length <= MOST_COACHED && !game.spell
      ? { name, words: entries.map(({ word }) => word), secret: true }
      : undefined;
  },
});
