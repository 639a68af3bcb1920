import { hiddenKeys, stateOf } from '../../src/core/round';
import { offerIn } from '../../src/modes/run/rules';
import type { Page } from '../app/page';

export const [OWN, TODAY] = [{ mode: 'run' }, { mode: 'run', kind: 'today' }];

export const solve = (page: Page, text = page.word) => page.do({ type: 'move', move: { type: 'solve', text } });

export const buy = (page: Page, charm?, givesUp?) =>
  page.do({ type: 'own-move', move: { type: 'buy', charm, givesUp } });

export function door(page: Page, index = 0) {
  const { kind, step, run } = page.game;
  return page.open({ mode: 'run', kind, language: run.plan.language, door: { step: step + 1, index } });
}

/** Solves at once. Against the crow, a letter that it cannot dodge comes before each new try. */
export async function winWord(page: Page) {
  while (page.frame.screen === 'play') {
    const isCornered = page.game.step < 11 || /^Cornered/.test(page.frame.round.title);
    const hits = hiddenKeys(stateOf(page.game.round)).filter((key) => !page.frame.round.barred.includes(key));
    await (isCornered ? solve(page) : page.type(hits[0]));
  }
  return page;
}

/** The charms that make an instant Solve pay. */
const GOOD = ['dice', 'cactus', 'egg', 'rocket', 'volcano', 'lock', 'trophy', 'purse', 'mouse', 'lens', 'torch'];

/** Plays on, knowing every word, until the ending or the start of a step. Gives all that was dealt and offered. */
export async function playOn(page: Page, untilStep = 12) {
  const met = [];
  while (page.frame.screen !== 'ending' && page.game.step < untilStep) {
    await (await winWord(page)).next();
    met.push(page.word);
    if (page.frame.screen !== 'stall') break;
    const offer = offerIn(page.game);
    met.push(offer);
    await buy(page, page.game.run.belt.length < 5 ? GOOD.find((name) => offer.includes(name)) : undefined);
    await door(page, page.game.step < 10 ? 1 : 0);
  }
  return met;
}
