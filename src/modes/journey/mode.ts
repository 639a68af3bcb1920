import * as v from 'valibot';
import { isOver } from '../../core/game';
import { defineMode, type MapView, type Rival } from '../mode';
import * as schemas from '../shared/schemas';
import {
  bestOf,
  frontierOf,
  hatsOf,
  lastPageOf,
  pageAfter,
  pageOf,
  STOPS,
  STOPS_IN_ROAD,
  type Stars,
  starsFor,
  stopAt,
  stopsOn,
} from './road';
import { barredKeys, coveredOf, goesOn, type JourneyGame, livesLost, playJourney, starsOf, twistOf } from './rules';

const maybeWords = v.optional(schemas.words);

/** The stop that the map's main button plays. */
export function currentStop(stars: Stars, held: JourneyGame | undefined): number {
  return held && goesOn(held) ? held.stop : Math.min(frontierOf(stars), STOPS - 1);
}

/** On the second walk the hat is a nest, and the crow duels for sport. */
function rivalAt(stop: number): Rival | undefined {
  if (stopAt(stop).twist !== 'duel') return undefined;
  return stop < STOPS_IN_ROAD ? 'thief' : 'crow';
}

function mapOf(stars: Stars, held: JourneyGame | undefined, asked: number | undefined): MapView {
  const current = currentStop(stars, held);
  const page = Math.min(asked ?? pageOf(current), lastPageOf(stars));
  const stops = stopsOn(page);
  const placeOf = (stop: number): number | undefined => (stops.includes(stop) ? stops.indexOf(stop) : undefined);
  const cleared = held && starsOf(held) > 0 ? held.stop : undefined;
  return {
    page,
    // The story ends at home.
    land: stopAt(stops[0] ?? 0).land,
    stops: stops.map((stop) => ({
      number: stop + 1,
      stars: stars[stop] ?? 0,
      open: stop <= frontierOf(stars),
      rival: rivalAt(stop),
    })),
    hero: placeOf(current),
    cleared: cleared === undefined ? undefined : (placeOf(cleared) ?? (pageAfter(cleared) === page ? -1 : undefined)),
  };
}

/** A start names a stop, or goes on with the one that is held. Its progress is the stars of every stop. */
export const journey = defineMode<JourneyGame, { stop?: number }, never, Stars>({
  schema: v.object({
    ...schemas.game,
    mode: v.literal('journey'),
    stop: schemas.whole(0, STOPS - 1),
    place: schemas.whole(0, 2),
    parts: maybeWords,
    golden: schemas.maybeText,
    ruledOut: maybeWords,
    alphabetical: v.optional(v.boolean()),
    spoken: schemas.maybeText,
    candidates: maybeWords,
    left: v.optional(schemas.count),
  }),
  slot: () => 'journey',
  next: () => ({}),
  // Only a button leads on from a cleared stop, so that a stray Enter skips neither the map nor the ending.
  resumes: (held, { stop }) =>
    stop === undefined ? !isOver(held) || starsOf(held) > 0 : !isOver(held) && held.stop === stop,
  deal: async ({ stop }, previous, context) => (await import('./words')).deal(stop, previous, context),
  step: (game, move, context) =>
    game.candidates ? import('./words').then(({ duel }) => duel(game, move, context)) : playJourney(game, move),
  view(game, { outcome, marks }, t) {
    const { land, twist, words } = stopAt(game.stop);
    const playing = outcome === 'playing';
    const stop = t.stop(game.stop + 1);
    return {
      land,
      robbed: true,
      rival: rivalAt(game.stop),
      progress: words.length > 1 ? `${stop} · ${t.rightOf(game.place + 1, words.length)}` : stop,
      stars: starsFor(livesLost(game)),
      closing: starsOf(game) > 0 ? `${t.starCount(starsOf(game))}.` : undefined,
      prompt: game.left === undefined ? undefined : `${t.crowLeft(game.left)}.`,
      rule: twist && t.twists[twist],
      title: game.left === undefined ? undefined : t.crowLeft(game.left),
      marks: Object.fromEntries((game.ruledOut ?? []).map((key) => [key, 'miss'])),
      barred: playing ? barredKeys(game) : [],
      golden: game.golden && !marks[game.golden] ? game.golden : undefined,
      covered: playing && twist === 'covered' ? coveredOf(game) : 0,
      spokenClue: game.spoken || undefined,
      backwards: playing && twist === 'backwards',
      headline: starsOf(game) > 0 ? (twistOf(game) === 'duel' ? t.duelWon : t.stopCleared) : undefined,
      stakes: t.stopAtStake,
    };
  },
  // Losing a stop costs nothing but a retry, so it must not end a streak.
  counted: false,
  merge: (ours, theirs) => (theirs.stop > ours.stop ? theirs : ours),
  progress: {
    group: 'journey',
    key: () => 'stars',
    schema: v.pipe(v.array(schemas.whole(0, 3)), v.maxLength(STOPS)),
    finish: (game, stars) =>
      starsOf(game) > 0 ? bestOf(stars ?? [], [...Array(game.stop).fill(0), starsOf(game)]) : stars,
    merge: bestOf,
  },
  map: ({ stars = [] }, held, page) => mapOf(stars, held, page),
  hats: ({ stars = [] }) => hatsOf(stars),
});
