import * as v from 'valibot';
import { listOfCategory } from '../../app/chosen-words';
import { type Context, type Dealt, defineMode } from '../../app/contract';
import { Problem } from '../../app/problem';
import * as schemas from '../../app/storage/schemas';
import { isLanguage } from '../../content/languages';
import { loadPack } from '../../content/packs';
import { inCategory } from '../../content/words';
import { idOf } from '../../core/deck';
import type { PictureName } from '../../pictures/parts';
import { afterEdit, fromList } from '../shared/from-list';
import { fromPack } from '../shared/from-pack';
import type { ClassroomMessages } from './messages/en';
import { type ClassGame, lessonAfter, newLesson, standingOf, TEAMS, undo } from './rules';

export type LessonGame = ClassGame & { picture?: PictureName };

/** Naming a number of teams starts a new lesson, and `onward` deals its next word. With neither, it is shown. */
interface LessonStart extends Pick<LessonGame, 'list' | 'words' | 'picture' | 'names'> {
  teams?: number;
  onward?: boolean;
}

type LessonMove = { type: 'undo' } | ({ type: 'restyle' } & Pick<LessonGame, 'names' | 'picture'>);

type LessonWord = Dealt<Omit<ClassGame, 'mode' | 'scores' | 'opener' | 'missed'>>;

/** A lesson has decks of its own, so that playing alone takes no word away from the class. */
async function shippedWord(asked: LessonStart['words'], context: Context): Promise<LessonWord> {
  const { level, rules } = context.settings;
  const language = asked && isLanguage(asked.language) ? asked.language : context.settings.language;
  const lasts =
    asked &&
    (listOfCategory(context.edition, asked.category) ||
      inCategory(await loadPack(language), asked.category).length > 0);
  const words = { language, category: lasts ? asked.category : 'all' };
  const { game, seen } = await fromPack({ ...words, level, rules, owner: 'class-' }, context);
  return { game: { ...game, words }, seen };
}

async function listWord(id: string, before: string[] | undefined, context: Context): Promise<LessonWord> {
  const list = await context.loadList(id);
  const { game, dealt } = fromList(list, { dealt: before }, context);
  const ids = new Set(dealt);
  const nth = list.entries.filter((entry) => ids.has(idOf(entry))).length;
  return {
    game: { ...game, id: context.newId(), list: id, fromList: { dealt, nth, of: list.entries.length } },
  };
}

export function teamName({ names }: ClassGame, side: number, t: ClassroomMessages): string {
  return names?.[side] || t.team(side + 1);
}

export const mode = defineMode<LessonGame, LessonStart, ClassroomMessages, LessonMove>({
  schema: v.pipe(
    v.object({
      ...schemas.game,
      mode: v.literal('class'),
      list: schemas.maybeText,
      words: v.optional(v.object({ language: schemas.text, category: schemas.text })),
      scores: v.pipe(v.array(schemas.count), v.minLength(TEAMS.min), v.maxLength(TEAMS.max)),
      names: v.optional(schemas.words),
      fromList: v.optional(v.object({ dealt: schemas.words, nth: schemas.count, of: schemas.count })),
      opener: schemas.count,
      missed: schemas.words,
    }),
    v.check(({ opener, scores }) => opener < scores.length),
  ),
  slot: () => 'class',
  next: ({ list, words, picture }) => ({ list, words, picture, onward: true }),
  resumes: (_, { teams, onward }) => !teams && !onward,
  async deal(start, held, context) {
    const standing = start.teams ? newLesson(start.teams, start.names) : held && lessonAfter(held);
    if (!standing) throw new Problem('gameGone');
    const { game, seen } = await (start.list
      ? listWord(start.list, start.teams ? [] : held?.fromList?.dealt, context)
      : shippedWord(start.words, context));
    return { game: { ...game, mode: 'class', picture: start.picture, ...standing }, seen };
  },
  // A pack's clue would hand the word to whichever team begins, so the teacher chooses its moment.
  help: ({ list }) => ({ clue: list ? 'shown' : 'on-request' }),
  act(game, move) {
    if (move.type === 'undo') return { game: undo(game), events: [{ type: 'shown' }] };
    if (move.type !== 'restyle') return { game, events: [] };
    return { game: { ...game, names: move.names, picture: move.picture }, events: [{ type: 'shown' }] };
  },
  view(game, _, t) {
    const title = game.fromList && t.wordOf(game.fromList.nth, game.fromList.of);
    return { title, said: { turn: t.turnOf(teamName(game, standingOf(game).turn, t)) }, large: true };
  },
  series: ({ id }) => id,
  counted: false,
  together: true,
  listEdited: afterEdit,
});
