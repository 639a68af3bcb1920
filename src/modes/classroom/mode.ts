import * as v from 'valibot';
import { isLanguage } from '../../content/languages';
import type { Messages } from '../../content/messages/en';
import { CLUE_BY_LEVEL } from '../../core/game';
import type { PictureName } from '../../pictures';
import { type Context, type Dealt, defineMode } from '../mode';
import { afterEdit, fromList, fromPack } from '../shared/deal';
import { Problem } from '../shared/problem';
import * as schemas from '../shared/schemas';
import { chosenWords, type Selection } from '../shared/words';
import { type ClassGame, lessonAfter, newLesson, standingOf, TEAMS, undo } from './rules';

export type LessonGame = ClassGame & { picture?: PictureName };

/** Naming a number of teams starts a new lesson, and `onward` deals its next word. With neither, it is shown. */
interface LessonStart extends Pick<LessonGame, 'list' | 'words' | 'picture' | 'names'> {
  teams?: number;
  onward?: boolean;
}

/** A lesson has decks of its own, so that playing a list alone takes no word away from the class. */
const LIST_DECK = 'class-list';

function shippedWords({ words }: LessonStart, context: Context): Selection {
  if (!words || !isLanguage(words.language)) return chosenWords(context);
  const practised = words.category === 'practise' && !context.missed[words.language]?.length;
  return { language: words.language, category: practised ? 'all' : words.category };
}

async function nextWord(
  start: LessonStart,
  context: Context,
): Promise<Dealt<Omit<ClassGame, 'mode' | 'scores' | 'first' | 'missed'>>> {
  const { level, rules } = context.settings;
  if (!start.list) {
    const words = shippedWords(start, context);
    const { game, seen } = await fromPack({ ...words, level, rules, owner: 'class-' }, context);
    return { game: { ...game, level, words }, seen };
  }
  // A lesson that was saved in format 1 shared the deck of its list.
  const dealt = start.teams ? [] : (context.seen[LIST_DECK] ?? context.seen[`list-${start.list}`] ?? []);
  const list = await context.loadList(start.list);
  const { game, seen, played } = await fromList(list, dealt, context);
  const place = { nth: played, of: list.entries.length };
  return { game: { ...game, level: 'easy', list: start.list, place }, seen: { [LIST_DECK]: seen } };
}

export function teamName({ names }: ClassGame, side: number, t: Messages): string {
  return names?.[side] || t.team(side + 1);
}

export const classroom = defineMode<LessonGame, LessonStart, { type: 'undo' }>({
  schema: v.pipe(
    v.object({
      ...schemas.game,
      mode: v.literal('class'),
      level: schemas.level,
      list: schemas.maybeText,
      words: v.optional(v.object({ language: schemas.text, category: schemas.text })),
      scores: v.pipe(v.array(schemas.count), v.minLength(TEAMS.min), v.maxLength(TEAMS.max)),
      names: v.optional(schemas.words),
      place: v.optional(v.object({ nth: schemas.count, of: schemas.count })),
      first: schemas.count,
      missed: schemas.words,
    }),
    v.check(({ first, scores }) => first < scores.length),
  ),
  slot: () => 'class',
  next: ({ list, words, picture }) => ({ list, words, picture, onward: true }),
  resumes: (_, { teams, onward }) => !teams && !onward,
  async deal(start, held, context) {
    const standing = start.teams ? newLesson(start.teams, start.names) : held && lessonAfter(held);
    if (!standing) throw new Problem('gameGone');
    const { game, seen } = await nextWord(start, context);
    return { game: { ...game, mode: 'class', picture: start.picture, ...standing }, seen };
  },
  help: ({ level }) => ({ clue: CLUE_BY_LEVEL[level], charged: false }),
  act: (game, { type }) =>
    type === 'undo' ? { game: undo(game), events: [{ type: 'opened' }] } : { game, events: [] },
  view(game, _, t) {
    const { scores, turn } = standingOf(game);
    const sides = scores.map((points, side) => ({ name: teamName(game, side, t), points }));
    const title = game.place && t.wordOf(game.place.nth, game.place.of);
    return { title, board: { sides, turn }, prompt: t.turnOf(teamName(game, turn, t)), large: true };
  },
  counted: false,
  list: { id: ({ list }) => list, edited: afterEdit },
});
