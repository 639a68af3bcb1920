import * as v from 'valibot';
import { defineMode } from '../../app/contract';
import * as schemas from '../../app/storage/schemas';
import type { Messages } from '../../content/messages/en';
import { isOver } from '../../core/game';
import { affordsClue } from '../../twists/dear-clue';
import { lookOf } from '../../twists/twist';
import { withoutCrow } from '../shared/art/crow';
import { LANDS } from '../shared/art/lands';
import { twistView } from '../shared/twist-view';
import { wearing } from './art/hats';
import { hatOf, mapBehind, mapOf, type RoundLook, rivalAt } from './look';
import type { JourneyMessages } from './messages/en';
import { stopAt } from './road';
import { type JourneyGame, perchRows, playJourney, starsOf, twistsOf } from './rules';
import { bestOf, STARS_KEY, STOPS, starsIn, totalOf } from './stars';
import { deal, withWordTold } from './words';

export function milestoneOf({ stop, wordIndex }: JourneyGame, t: Messages & JourneyMessages): string {
  const { length } = stopAt(stop).words;
  return length > 1 ? `${t.stop(stop + 1)} · ${t.rightOf(wordIndex + 1, length)}` : t.stop(stop + 1);
}

/** A start names a stop, or goes on with the one that is held. Its progress is the stars of every stop. */
export const mode = defineMode<JourneyGame, { stop?: number }, JourneyMessages>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('journey'),
    stop: schemas.whole(0, STOPS - 1),
    wordIndex: schemas.whole(0, 2),
    parts: v.optional(schemas.words),
    golden: schemas.maybeText,
    alphabetical: v.optional(v.boolean()),
    spoken: schemas.maybeText,
    candidates: v.optional(schemas.words),
    wordsLeft: v.optional(schemas.count),
    dearClue: v.optional(v.boolean()),
    replayed: v.optional(v.boolean()),
  }),
  slot: () => 'journey',
  next: () => ({}),
  backTo: mapBehind,
  // Only a button leads on from a cleared stop, so that a stray Enter skips neither the map nor the ending.
  resumes: (held, { stop }) =>
    stop === undefined ? !isOver(held) || starsOf(held) > 0 : !isOver(held) && held.stop === stop,
  deal: ({ stop }, previous, context) => deal(stop, previous, context),
  help: ({ dearClue, round }) => ({ clue: !dearClue ? 'shown' : affordsClue(round) ? 'on-request' : 'withheld' }),
  async step(game, move, context) {
    const step = playJourney(game, move, context.random);
    return game.candidates && isOver(step.game) ? { ...step, game: await withWordTold(step.game, context) } : step;
  },
  view(game, { outcome }, t) {
    const { land, twist } = stopAt(game.stop);
    const [{ round }, twists, stars] = [game, twistsOf(game), starsOf(game)];
    const look = lookOf(round, twists);
    const { opening: ofTwists, ...twisted } = twistView(round, twists, t);
    // The crow makes way for the word's picture, and leaves when it has lost.
    const own: RoundLook = { ...look, rival: game.emoji || outcome === 'won' ? undefined : rivalAt(game.stop) };
    const crowLeft = game.wordsLeft === undefined ? undefined : t.crowLeft(game.wordsLeft);
    const opening = [`${milestoneOf(game, t)}.`, twist && t.twists[twist], ofTwists];
    return {
      backdrop: LANDS[land],
      tune: land,
      own,
      stepsAside: Boolean(own.rival),
      // The crow is part of the story, and sits on the gallows.
      sceneryStands: true,
      title: crowLeft,
      ...twisted,
      prices: { clue: game.dearClue ? { sign: '−1 ♥', said: t.costsLife } : undefined },
      rows: twist === 'perch' ? perchRows(game) : undefined,
      spokenClue: game.spoken || undefined,
      headline: stars > 0 ? (twist === 'duel' ? t.duelWon : t.stopCleared) : undefined,
      stakes: t.stopAtStake,
      said: {
        opening: opening.filter(Boolean).join(' '),
        turn: crowLeft && `${crowLeft}.`,
        closing: stars > 0 ? `${t.starCount(stars)}.` : undefined,
      },
    };
  },
  // Losing a stop costs nothing but a retry, so it must not end a streak.
  counted: false,
  merge: (ours, theirs) => (theirs.stop > ours.stop ? theirs : ours),
  finish: (game, kept) =>
    starsOf(game) > 0 ? { [STARS_KEY]: bestOf(starsIn(kept), [...Array(game.stop).fill(0), starsOf(game)]) } : {},
  standing(kept, t) {
    const stars = totalOf(starsIn(kept));
    return stars > 0 ? `${t.journey}: ${t.starCount(stars)}` : undefined;
  },
  screen(kept, page, t) {
    const map = mapOf(kept, page);
    const said = map.stops.length > 0 ? t.lands[map.land] : t.ending;
    return { backdrop: LANDS[map.land], tune: map.land, own: map, said };
  },
  dress(picture, kept, onScreen, game) {
    const dressed = wearing(picture, hatOf(kept, onScreen));
    return game && rivalAt(game.stop) ? withoutCrow(dressed) : dressed;
  },
});
