// What the run adds to the frame: prices on the keys, the land, and what a screen reader is told.
import type { Kept, ModeView, Staging } from '../../app/contract';
import type { View } from '../../core/view';
import { type Look, lookOf } from '../../twists/twist';
import { LANDS } from '../shared/art/lands';
import { twistView } from '../shared/twist-view';
import type { RunGame } from './game';
import { keyGuess, type Ledger, paymentFor, solveGuess } from './pay';
import { isCrowsWord, landAt, landIndexAt, twistAt, WORDS_IN_LAND } from './road';
import { dodgesLeft, fateOf, inLand, ledgerIn, perchRows, resultsOf, termsOf, totalOf, twistsOf } from './rules';
import { sentences, type Texts } from './wording';

/** The count of a payment starts once its tiles have turned, and each part takes a beat. */
export const COUNT = { afterMs: 350, beatMs: 420 };

export interface RoundLook extends Look {
  /** It stands where the sign would. For its own word it is larger, and wears its hat. */
  crow: 'crow' | 'thief' | undefined;
}

export interface InterludeLook {
  won: boolean;
}

/** The step that is on show. At the stall and the doors, that is the one to come. */
export function stepShown({ step, interlude }: RunGame): number {
  return step + Number(interlude === 'stall' || interlude === 'doors');
}

/** The land that is on show, with her points in it. */
export function standingIn(game: RunGame): ReturnType<typeof landAt> & { points: number; nth: number } {
  const step = stepShown(game);
  const points = totalOf(inLand(resultsOf(game), landIndexAt(step)));
  return { ...landAt(game.run.plan, step), points, nth: (step % WORDS_IN_LAND) + 1 };
}

function verdictOn(game: RunGame, t: Texts): string | undefined {
  const { points, target } = standingIn(game);
  const cleared = isCrowsWord(game.step) ? t.landCleared : undefined;
  return { won: t.duelWon, short: t.fellShort(t.figure(target - points)), lost: undefined, on: cleared }[fateOf(game)];
}

/** A first run says one thing at a time, when it is of use. */
export function tipFor(game: RunGame, { soFar, payments }: Ledger, t: Texts): string | undefined {
  if (!game.teaches || game.step > 1) return undefined;
  if (soFar.misses >= 3 && soFar.lives > 1 && !soFar.clued) return t.tips.clue;
  const { points, target } = standingIn(game);
  if (game.step > 0) return payments.length === 0 && points < target ? t.tips.land(t.figure(target)) : undefined;
  return soFar.hidden < soFar.letters ? t.tips.solve : t.tips.keys;
}

/** At most three characters fit on a key. */
function brief(points: number): string {
  return points < 1000 ? String(points) : `${Math.round(points / 1000)}k`;
}

export function roundView(game: RunGame, { outcome, verdicts }: View, t: Texts): ModeView {
  const [{ round }, twists, terms, ledger, land] = [
    game,
    twistsOf(game),
    termsOf(game),
    ledgerIn(game),
    standingIn(game),
  ];
  const { opening, ...twisted } = twistView(round, twists, t);
  const [whole = 0, clued = 0] = [ledger.soFar, { ...ledger.soFar, clued: true }].map(
    (soFar) => paymentFor(solveGuess(soFar), soFar, terms).total,
  );
  const solvePays = t.figure(whole);
  const [twist, left, last] = [twistAt(game.run.plan, game.step), dodgesLeft(game), ledger.payments.at(-1)];
  const own: RoundLook = {
    ...lookOf(round, twists),
    crow: outcome !== 'playing' ? undefined : twist ? 'thief' : 'crow',
  };
  const paid = last?.total ? `+${t.figure(last.total)}` : undefined;
  const score = `${t.lands[land.name]}: ${t.rightOf(land.points, land.target)}`;
  const [title, tip] = [left === undefined ? undefined : t.crowLeft(left), tipFor(game, ledger, t)];
  return {
    ...twisted,
    backdrop: LANDS[land.name],
    tune: land.name,
    own,
    stepsAside: Boolean(own.crow),
    title,
    aboutKey(key) {
      if (verdicts[key]) return undefined;
      const { kind, said } = twisted.aboutKey?.(key) ?? {};
      const { total } = paymentFor(keyGuess(key, round, terms.keys), ledger.soFar, terms);
      return { kind, sign: brief(total), said: [said, t.pays(t.figure(total))].filter(Boolean).join(', ') };
    },
    rows: twist === 'perch' ? perchRows(game) : undefined,
    prices: {
      clue: { sign: '−1 ♥', said: t.costsLife },
      solve: { sign: `+${solvePays}`, said: t.pays(solvePays) },
    },
    asksFirst: { clue: sentences(t.costsLife, t.paysThird, terms.belt.length > 0 && t.afterClue(t.figure(clued))) },
    chimes: last?.parts.map((_, index) => COUNT.afterMs + (index + 1) * COUNT.beatMs),
    headline: outcome === 'won' ? verdictOn(game, t) : undefined,
    stakes: t.endsThisRun,
    said: {
      opening: sentences(
        score,
        t.wordOf(land.nth, WORDS_IN_LAND),
        twist ? t.twists[twist] : land.nth === 1 && t.crowsWord(t.twists[land.twist]),
        opening,
      ),
      turn: sentences(paid, `${t.solve}: ${t.pays(solvePays)}`, title, tip),
      closing: sentences(`+${t.figure(ledger.points)}`, score),
    },
  };
}

export function interludeView(game: RunGame, _: Kept, t: Texts): Staging & { said: string } {
  const { name, points, target, twist } = standingIn(game);
  const won = fateOf(game) === 'won';
  const road = sentences(`${t.lands[name]}: ${t.rightOf(points, target)}`, t.crowsWord(t.twists[twist]));
  const said = {
    stall: sentences(t.chooseCharm, road),
    doors: sentences(t.chooseDoor, road),
    ending: sentences(won ? t.runWon : t.runOver, t.score(totalOf(game.run.past))),
  }[game.interlude ?? 'ending'];
  return { backdrop: LANDS[name], tune: name, own: { won } satisfies InterludeLook, said };
}
