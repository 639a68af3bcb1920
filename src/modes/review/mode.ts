import * as v from 'valibot';
import { type Context, defineMode } from '../../app/contract';
import { Problem } from '../../app/problem';
import * as schemas from '../../app/storage/schemas';
import { explain } from '../../content/clues';
import { alphabetFor, LANGUAGES, type Language } from '../../content/languages';
import type { Messages } from '../../content/messages/en';
import type { PackEntry } from '../../content/words';
import { type Game, isOver, isWon, underWay } from '../../core/game';
import { newRound } from '../../core/round';
import { CLASSIC } from '../../core/rules';
import { articleOf } from '../../lists/entries/articles';
import { blanked } from '../../lists/entries/puzzle';
import { DAYS, dayOf } from '../shared/days';
import { fromEntry } from '../shared/from-list';
import { batchesIn, dueBy, nextBatch } from './agenda';
import { isKnown } from './memory';
import type { ReviewMessages } from './messages/en';
import { loadSource } from './sources';
import { firstOf, memoryOf, tidy } from './words';

export interface ReviewGame extends Game {
  mode: 'review';
  /** The word as its source has it, and the name that the source goes by. */
  asked: { source: string; name: string; word: string; written?: string };
  /** Which of how many words this is, and how many of those before it were won. */
  sitting: { day: number; nth: number; of: number; won: number };
}

/** A sitting has this many words, or up to two more if those are the last that are due. */
const SITTING = 10;
const GUESSED = { ...CLASSIC, lives: 8 };
const WHOLE = { ...CLASSIC, oneShot: true };

export function endsSitting({ sitting }: ReviewGame, context: Context): boolean {
  return sitting.nth >= sitting.of || dueBy(context, dayOf(context.date())) === 0;
}

export function milestoneOf({ asked, sitting }: ReviewGame, t: Messages): string {
  return [asked.name, t.wordOf(sitting.nth, sitting.of)].filter(Boolean).join(' · ');
}

/** A word that she knows is asked for whole, if there is a meaning to ask it by. Its article is then part of it. */
async function question(
  source: string,
  id: string,
  context: Context,
): Promise<Omit<ReviewGame, 'id' | 'mode' | 'sitting'>> {
  const [{ list, entries }, held] = await Promise.all([loadSource(source, context), memoryOf(source, id, context)]);
  const entry = entries.get(id) ?? { word: id };
  if (list) {
    const guessed = fromEntry(entry, list, GUESSED);
    // English has no genders, so there is nothing to know about its articles.
    const game =
      isKnown(held) && guessed.clue
        ? fromEntry(entry, { ...list, givesArticles: list.language === 'en' }, WHOLE)
        : guessed;
    const bare = entry.word.slice(articleOf(entry.word, list.language).length);
    const name = blanked(list.name, bare) === list.name ? list.name : '';
    return { ...game, asked: { source, name, word: entry.word, written: game.written } };
  }
  const language = source as Language;
  const { locale, strict } = context.settings;
  const { written = id, ...told } = entries.has(id) ? await explain(entry as PackEntry, language, locale, true) : {};
  const whole = isKnown(held) && entries.has(id);
  const round = newRound(
    written,
    alphabetFor(language, strict),
    whole ? WHOLE : GUESSED,
    whole ? 0 : written.length - id.length,
  );
  return {
    ...told,
    round,
    parts: [id],
    asked: { source, name: context.learns(language) ? LANGUAGES[language] : '', word: id },
  };
}

export const mode = defineMode<ReviewGame, { onward?: boolean }, ReviewMessages>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('review'),
    parts: v.optional(schemas.words),
    asked: v.object({ source: schemas.text, name: schemas.text, word: schemas.text, written: schemas.maybeText }),
    sitting: v.object({ day: schemas.whole(-DAYS, DAYS), nth: schemas.count, of: schemas.count, won: schemas.count }),
  }),
  slot: () => 'review',
  next: () => ({ onward: true }),
  // Only a button begins another sitting, so that a stray Enter does not pass the end of one. A word that was never
  // begun is dealt again, since its list may have changed.
  resumes: (held, { onward }, context) =>
    isOver(held) ? Boolean(onward) && endsSitting(held, context) : underWay(held),
  async deal(_, previous, context) {
    const today = dayOf(context.date());
    const goesOn = previous?.sitting.day === today && !(isOver(previous) && endsSitting(previous, context));
    const batch = nextBatch(batchesIn(context), today, goesOn ? previous.asked.source : undefined);
    const id = batch && (await firstOf(batch, context));
    if (!batch || !id) throw new Problem('gameGone');
    const due = dueBy(context, today);
    const [before, played] = goesOn ? [previous.sitting, Number(isOver(previous))] : [undefined, 0];
    const nth = (before?.nth ?? 1) + played;
    const of = Math.min(before?.of ?? (due > SITTING + 2 ? SITTING : due), nth - 1 + due);
    const won = (before?.won ?? 0) + Number(goesOn && isWon(previous));
    const sitting = { day: today, nth, of, won };
    return { game: { ...(await question(batch.source, id, context)), mode: 'review', id: context.newId(), sitting } };
  },
  help: ({ round }) => ({ clue: 'shown', hints: !round.rules.oneShot }),
  view: (game, _, t) => ({
    stakes: t.comesBack,
    said: {
      opening: [`${milestoneOf(game, t)}.`, game.round.rules.oneShot && promptOf(game, t)].filter(Boolean).join(' '),
    },
  }),
  counted: false,
  tidy,
});

export function promptOf({ round }: ReviewGame, t: ReviewMessages): string {
  return !round.article && articleOf(round.word, round.alphabet.language) ? t.withArticle : t.fromMemory;
}
